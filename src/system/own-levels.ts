// The player's levels folder, as the editor writes to it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, parse, resolve, sep } from 'node:path';
import { listFiles, readTextFile } from './files.ts';
import { PACKAGE_ROOT } from './folders.ts';
import { realFile, replaceFile } from './save-file.ts';

/** The pack that holds links to levels saved elsewhere. */
const LINKED = 'linked';

export function ownFiles(folder: string): string[] {
  return listFiles(folder).map((name) => join(folder, name));
}

/** Whether what was typed for a level's name is a path instead. */
export function isPath(answer: string): boolean {
  return isAbsolute(answer) || /^(\.\.?|~)[\\/]|\.txt$/i.test(answer);
}

/** Where a level of this name or path is saved. */
export function fileFor(answer: string, folder: string): string {
  if (isPath(answer)) return resolve(answer.replace(/^~(?=[\\/])/, homedir));
  return join(folder, `${slugOf(answer)}.txt`);
}

function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? 'level';
}

/** What stands in the file now: null if there is none, and empty if it is not readable text. */
export function textOnDisk(file: string): string | null {
  if (!existsSync(file)) return null;
  const reading = readTextFile(file);
  return reading.ok ? reading.value : '';
}

/** Gets a saved level into the picker. One that lies elsewhere is linked to, so it never goes stale. */
export function shelve(file: string, text: string, folder: string): void {
  const target = realFile(file);
  const isShipped = target.startsWith(join(PACKAGE_ROOT, 'levels') + sep);
  if (isShipped || ownFiles(folder).some((own) => realFile(own) === target)) return;

  const name = slugOf(parse(target).name);
  let link = join(folder, LINKED, `${name}.txt`);
  for (let count = 2; existsSync(link); count++) link = join(folder, LINKED, `${name}-${count}.txt`);
  mkdirSync(join(folder, LINKED), { recursive: true });
  // A link whose file has gone may still hold the name.
  rmSync(link, { force: true });
  try {
    symlinkSync(target, link);
  } catch {
    // Windows lets few users make links. A copy, named so that the next save finds it, is next best.
    const mark = createHash('sha256').update(target).digest().readUInt32BE();
    replaceFile(join(folder, LINKED, `${mark}-${name}.txt`), text, { flush: true });
  }
}
