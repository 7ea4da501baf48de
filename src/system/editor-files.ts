import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, parse, resolve, sep } from 'node:path';
import { refuse } from '../core/problem.ts';
import type { EditorFiles } from '../editor/files.ts';
import { NOT_ORDINARY, readTextFile } from './files.ts';
import { type Folders, SHIPPED_LEVELS } from './folders.ts';
import { listFiles } from './list-files.ts';
import { attempt, realFile, replaceFile } from './save-file.ts';
import { openUnsavedWork } from './unsaved-work.ts';

/** The pack that holds links to levels saved elsewhere. */
const LINKED = 'linked';
/** In characters. At four bytes each, that still fits in a file's name. */
const LONGEST_SLUG = 48;

export function openEditorFiles({ levels, unsaved }: Pick<Folders, 'levels' | 'unsaved'>): EditorFiles {
  return {
    unsaved: openUnsavedWork(unsaved),
    ownFiles: () => ownFiles(levels),
    fileFor(answer) {
      const isPath = isAbsolute(answer) || /^(\.\.?|~)[\\/]|\.txt$/i.test(answer);
      const file = isPath
        ? resolve(answer.replace(/^~(?=[\\/])/, homedir))
        : join(levels, `${slugOf(answer)}.txt`);
      return { file, isPath };
    },
    read(file) {
      if (!existsSync(file)) return null;
      return statSync(file).isFile() ? readTextFile(file) : refuse(NOT_ORDINARY);
    },
    isSame: (file, other) => realFile(file) === realFile(other),
    save: (file, text) => attempt(() => replaceFile(file, text, { flush: true })),
    addToPicker: (file, text) => attempt(() => addToPicker(file, text, levels)),
  };
}

function ownFiles(folder: string): string[] {
  return listFiles(folder).map((name) => join(folder, name));
}

/** A title as a file's name: The Old Mill is `the-old-mill`. */
function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words?.join('-') ?? 'level')].slice(0, LONGEST_SLUG).join('');
}

/** A level that lies elsewhere is linked to, so that it never goes stale. */
function addToPicker(file: string, text: string, folder: string): void {
  const target = realFile(file);
  const isShipped = target.startsWith(realFile(SHIPPED_LEVELS) + sep);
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
    const hash = createHash('sha256').update(target).digest().readUInt32BE();
    replaceFile(join(folder, LINKED, `${hash}-${name}.txt`), text, { flush: true });
  }
}
