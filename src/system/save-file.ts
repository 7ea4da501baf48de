import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Trouble } from '../editor/files.ts';
import { explainFileError, NOT_ORDINARY } from './files.ts';

export function attempt(action: () => void): Trouble {
  try {
    action();
    return null;
  } catch (error) {
    return explainFileError(error);
  }
}

/** For a file that no other process, and no later call, will choose. */
export function uniqueName(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2)}`;
}

/** One name for a file, by whatever links it was reached. It need not exist yet. */
export function realFile(file: string): string {
  return existsSync(file) ? realpathSync(file) : resolve(file);
}

/**
 * Replaces a file whole or not at all, through any link to it and keeping its permissions. It survives
 * the process being killed; with `flush` it also waits for the disk, and survives a power cut.
 */
export function replaceFile(file: string, text: string, { flush }: { flush: boolean }): void {
  const target = realFile(file);
  const old = statSync(target, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error(NOT_ORDINARY);
  // Renaming would get round a file's being read-only.
  if (old) accessSync(target, constants.W_OK);
  else mkdirSync(dirname(target), { recursive: true });

  const temporary = join(dirname(target), `.${uniqueName()}.tmp`);
  const descriptor = openSync(temporary, 'wx');
  try {
    try {
      if (old) fchmodSync(descriptor, old.mode);
      writeFileSync(descriptor, text);
      if (flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
