import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Also ends a loop of links. */
const DEEPEST = 4;
const HIDDEN_OR_BACKUP = /^[.#]|~$|\.(bak|swp|tmp)$/;

/** The files below a folder, as sorted paths with `/`. Hidden files, backups and dead links are left out. */
export function listFiles(folder: string, depth = 0): string[] {
  return entriesOf(folder)
    .filter(({ name }) => !HIDDEN_OR_BACKUP.test(name))
    .sort((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1))
    .flatMap(({ name, isFolder }) => {
      if (!isFolder) return [name];
      const below = depth < DEEPEST ? listFiles(join(folder, name), depth + 1) : [];
      return below.map((file) => `${name}/${file}`);
    });
}

/** Names each file without its extension, unless that could also mean another of them. */
export function shortNames(files: readonly string[], extension: RegExp): { name: string; file: string }[] {
  const shorten = (file: string): string => file.replace(extension, '');
  const claims = new Map<string, number>();
  for (const file of files) {
    for (const name of new Set([file, shorten(file)])) claims.set(name, (claims.get(name) ?? 0) + 1);
  }
  return files.map((file) => ({ name: claims.get(shorten(file)) === 1 ? shorten(file) : file, file }));
}

/** A link counts as what it leads to. A folder that cannot be read is empty. */
function entriesOf(folder: string): { name: string; isFolder: boolean }[] {
  const entries = orNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const target = entry.isSymbolicLink() ? orNull(() => statSync(join(folder, entry.name))) : entry;
    return target ? [{ name: entry.name, isFolder: target.isDirectory() }] : [];
  });
}

function orNull<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** Puts 2 before 10, without the time that loading a collator takes. */
function sortKey(name: string): string {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(9, '0'));
}
