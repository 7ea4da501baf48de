import { join } from 'node:path';
import type { Game } from '../core/game.ts';
import { parseLevelFile } from '../core/level-file.ts';
import { capitalise } from '../core/phrase.ts';
import { accept, type Reading } from '../core/problem.ts';
import { nameLevel, titleOfName } from '../play/begin.ts';
import { type LoadedLevel, readLevel } from '../play/level.ts';
import type { LevelEntry, Library } from '../play/library.ts';
import { fileCache, listFiles } from './files.ts';
import { PACKAGE_ROOT } from './folders.ts';

const SHIPPED = join(PACKAGE_ROOT, 'levels');
const OWN = 'own';
/** Listed before the other loose levels of their game. */
const REFERENCE_LEVELS = ['zombie/warehouse', 'cave/eight-rooms', 'cycles/classic'];

interface LevelPath {
  readonly id: string;
  readonly file: string;
}

/** The shipped levels, and those in `ownFolder`, which are listed under `ownHeading`. */
export function openLibrary(games: readonly Game[], ownFolder: string, ownHeading = 'Your levels'): Library {
  const read = fileCache((text): { reading: Reading<LoadedLevel>; game: string | null } => {
    if (!text.ok) return { reading: text, game: null };
    const reading = readLevel(text.value, games);
    const parsed = reading.ok ? reading : parseLevelFile(text.value, games);
    return { reading, game: parsed.ok ? parsed.value.game.id : null };
  });
  const pathsIn = (top: string): LevelPath[] => {
    const folder = top === OWN ? ownFolder : join(SHIPPED, top);
    return listFiles(folder).map((name) => ({
      id: `${top}/${name.replace(/\.txt$/i, '')}`,
      file: join(folder, name),
    }));
  };
  const entryOf = ({ id, file }: LevelPath): LevelEntry => {
    const { reading, game } = read(file);
    const named = reading.ok ? accept(nameLevel(id, reading.value), reading.warnings) : reading;
    return { id, game, pack: packOf(id, reading, ownHeading), reading: named };
  };
  const tops = [...games.map(({ id }) => id), OWN];

  return {
    list(game) {
      const shipped = games.filter(({ id }) => id === (game ?? id)).map(({ id }) => pathsIn(id).map(entryOf));
      const own = pathsIn(OWN).map(entryOf);
      const wanted = own.filter((entry) => game === undefined || (entry.game ?? game) === game);
      return [...shipped.flatMap(inPickerOrder), ...byPack(wanted)];
    },
    find(id) {
      const top = tops.find((name) => id.startsWith(`${name}/`));
      const found = top === undefined ? undefined : pathsIn(top).find((path) => path.id === id);
      return found && entryOf(found);
    },
  };
}

/** A folder is a pack. Shipped levels in no folder are grouped by their rules. */
function packOf(id: string, reading: Reading<LoadedLevel>, ownHeading: string): string {
  const [top, ...rest] = id.split('/');
  const folder = rest.at(-2);
  if (top === OWN) return folder === undefined ? ownHeading : `${ownHeading}: ${titleOfName(folder)}`;
  if (folder !== undefined) return titleOfName(folder);
  return reading.ok ? `${capitalise(reading.value.facts.rules)} rules` : 'Broken';
}

function inPickerOrder(entries: readonly LevelEntry[]): LevelEntry[] {
  const rank = ({ id }: LevelEntry): number => {
    if (id.split('/').length > 2) return 0;
    return REFERENCE_LEVELS.includes(id) ? 1 : 2;
  };
  // A pack keeps the order of its file names. Loose levels go from small to large.
  const size = ({ reading }: LevelEntry): number =>
    reading.ok ? reading.value.level.file.board.reduce((sum, { text }) => sum + text.length, 0) : 0;
  return byPack(entries.toSorted((a, b) => rank(a) - rank(b) || (rank(a) > 0 ? size(a) - size(b) : 0)));
}

function byPack(entries: readonly LevelEntry[]): LevelEntry[] {
  const packs = new Set(entries.map(({ pack }) => pack));
  return [...packs].flatMap((pack) => entries.filter((entry) => entry.pack === pack));
}
