// Reading files that come from outside, and saying why it failed.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { decodeText } from '../core/decode.ts';
import { LIMITS } from '../core/limits.ts';
import { type Reading, refuse } from '../core/problem.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'a file stands where its folder should be',
  EISDIR: 'this is a folder; name a file in it',
  EACCES: 'there is no permission to use this file',
  EPERM: 'there is no permission to use this file',
  EEXIST: 'a file stands where its folder should be',
  ENAMETOOLONG: 'the name is too long',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Such as a pipe, which would wait for ever if it were opened. */
export const NOT_ORDINARY = 'this is not an ordinary file';

const CHUNK_BYTES = 16_384;
const RETRY_MS = 10;

export function explainFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** Reads a path or an open descriptor, and never more than the limit: it may be an endless pipe. */
export function readTextFile(file: string | number): Reading<string> {
  let descriptor: number | undefined;
  try {
    descriptor = typeof file === 'number' ? file : openSync(file, 'r');
    return decodeText(readUpTo(descriptor, LIMITS.fileBytes + 1));
  } catch (error) {
    return refuse(explainFileError(error));
  } finally {
    if (descriptor !== undefined && descriptor !== file) closeSync(descriptor);
  }
}

function readUpTo(descriptor: number, most: number): Buffer {
  const chunks: Buffer[] = [];
  for (let total = 0; total < most; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readWhenReady(descriptor, chunk);
    if (length === 0) break;
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  return Buffer.concat(chunks);
}

/** Standard input may have been left non-blocking by whoever shares it. */
function readWhenReady(descriptor: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, into);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleep(RETRY_MS);
    }
  }
}

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Remembers what was made of each file until the file changes. Pipes and devices are never opened. */
export function fileCache<T>(make: (text: Reading<string>, file: string) => T): (file: string) => T {
  const known = new Map<string, { stamp: string; made: T }>();
  return (file) => {
    let stamp = '';
    try {
      const stats = statSync(file);
      if (stats.isFile()) stamp = `${stats.ctimeMs} ${stats.size}`;
    } catch (error) {
      return make(refuse(explainFileError(error)), file);
    }
    if (stamp === '') return make(refuse(NOT_ORDINARY), file);
    const old = known.get(file);
    const made = old?.stamp === stamp ? old.made : make(readTextFile(file), file);
    known.set(file, { stamp, made });
    return made;
  };
}
