import { closeSync, type Dirent, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../core/decode.ts';
import { LIMITS } from '../core/limits.ts';
import { type Reading, refuse } from '../core/problem.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder; name a file in it',
  EACCES: 'there is no permission to use this file',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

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
    const chunk = Buffer.allocUnsafe(16_384);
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
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

const DEEPEST = 4;

/** The files below a folder, as sorted paths with `/`. Hidden files, backups and dead links are left out. */
export function listFiles(folder: string, depth = 0): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
  const sortKey = ({ name }: Dirent): string =>
    name.toLowerCase().replace(/\d+/g, (run) => run.padStart(9, '0'));
  return entries
    .filter(({ name }) => !/^[.#]|~$|\.(bak|swp|tmp)$/.test(name))
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
    .flatMap((entry) => {
      if (entry.isSymbolicLink() && !existsSync(join(folder, entry.name))) return [];
      if (!entry.isDirectory()) return [entry.name];
      const below = depth < DEEPEST ? listFiles(join(folder, entry.name), depth + 1) : [];
      return below.map((file) => `${entry.name}/${file}`);
    });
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
    if (stamp === '') return make(refuse('this is not an ordinary file'), file);
    const old = known.get(file);
    const made = old?.stamp === stamp ? old.made : make(readTextFile(file), file);
    known.set(file, { stamp, made });
    return made;
  };
}
