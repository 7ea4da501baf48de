import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { deny, grant } from './answer.ts';
import { type FaultKind, faultOf } from './fault.ts';
import type { Sql } from './sql.ts';
import type { Answer } from './store.ts';

const CAUSES: Partial<Record<FaultKind, string>> = {
  full: 'the disk is full. Free some space, or name a file on another disk',
  unwritable: 'its folder is missing or read-only. Name another',
  damaged: 'the store is damaged. Copy its file as it is',
};

/** To the store this is one long read, and in WAL mode a reader holds up no writer. */
export function backUp(sql: Sql | null, file: string): Answer<null> {
  if (!sql) return deny('There is no readable store to back up.');
  if (existsSync(file)) return deny(`${file} already exists. Name a new file.`);
  // Under another name until it is whole, so that a broken copy is never taken for a backup.
  const partial = `${resolve(file)}.${process.pid}.partial`;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(partial, 'wx', 0o600);
    sql.connection.prepare('VACUUM INTO @partial').run({ partial });
    fsyncSync(descriptor);
    renameSync(partial, file);
    return grant(null);
  } catch (error) {
    const { kind, message } = faultOf(error);
    if (descriptor !== undefined) rmSync(partial, { force: true });
    return deny(`${file} could not be written: ${CAUSES[kind] ?? message}.`, kind === 'locked');
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
