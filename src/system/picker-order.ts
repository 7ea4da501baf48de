// The headings that levels are listed under, and their order.
import { capitalise } from '../core/phrase.ts';
import type { Reading } from '../core/problem.ts';
import { titleOfName } from '../play/begin.ts';
import type { LoadedLevel } from '../play/level.ts';
import type { LevelEntry } from '../play/library.ts';

/** Listed before the other loose levels of their game. */
const REFERENCE_LEVELS = ['zombie/warehouse', 'cave/eight-rooms', 'cycles/classic'];

/** A folder is a pack. Shipped levels in no folder are grouped by their rules. */
export function shippedPack(id: string, reading: Reading<LoadedLevel>): string {
  return folderTitle(id) ?? (reading.ok ? `${capitalise(reading.value.facts.rules)} rules` : 'Broken');
}

export function ownPack(id: string, heading: string): string {
  const folder = folderTitle(id);
  return folder === null ? heading : `${heading}: ${folder}`;
}

/** Folders first, each in the order of its file names. Then the loose levels, from small to large. */
export function inShippedOrder(entries: readonly LevelEntry[]): LevelEntry[] {
  const { inFolders, loose } = split(entries);
  const rank = ({ id, reading }: LevelEntry): number => {
    if (REFERENCE_LEVELS.includes(id)) return -1;
    return reading.ok ? boardLength(reading.value.level) : 0;
  };
  return groupedByPack([...inFolders, ...loose.sort((a, b) => rank(a) - rank(b))]);
}

/** The loose levels first, and then the folders, all in the order of their names. */
export function inOwnOrder(entries: readonly LevelEntry[]): LevelEntry[] {
  const { inFolders, loose } = split(entries);
  return groupedByPack([...loose, ...inFolders]);
}

function split(entries: readonly LevelEntry[]): { inFolders: LevelEntry[]; loose: LevelEntry[] } {
  return {
    inFolders: entries.filter(({ id }) => folderTitle(id) !== null),
    loose: entries.filter(({ id }) => folderTitle(id) === null),
  };
}

function groupedByPack(entries: readonly LevelEntry[]): LevelEntry[] {
  const packs = new Set(entries.map(({ pack }) => pack));
  return [...packs].flatMap((pack) => entries.filter((entry) => entry.pack === pack));
}

/** The characters that the board is written in: a measure of size that suits every game. */
export function boardLength({ file }: LoadedLevel): number {
  return file.board.reduce((sum, { text }) => sum + text.length, 0);
}

/** Null for a level that is in no folder of its own. An id starts with its game, or `own`. */
function folderTitle(id: string): string | null {
  const folder = id.split('/').slice(1, -1).at(-1);
  return folder === undefined ? null : titleOfName(folder);
}
