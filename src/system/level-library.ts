import { join } from 'node:path';
import type { Game } from '../core/game.ts';
import { parseLevelFile } from '../core/level-file.ts';
import { accept, type Reading } from '../core/problem.ts';
import { nameLevel, playThrough } from '../play/begin.ts';
import { type LoadedLevel, readLevel } from '../play/level.ts';
import type { LevelEntry, Library } from '../play/library.ts';
import { fileCache } from './files.ts';
import { SHIPPED_LEVELS } from './folders.ts';
import { listFiles, shortNames } from './list-files.ts';
import { boardLength, inOwnOrder, inShippedOrder, ownPack, shippedPack } from './picker-order.ts';

/** What the ids of the player's own levels start with. Those of shipped ones start with their game. */
export const OWN = 'own';
/** Moves times board size. It bounds the time that a huge replay adds to a listing. */
const MOST_REPLAY_WORK = 1_000_000;

interface LevelPath {
  readonly id: string;
  readonly file: string;
}

interface FileReading {
  readonly reading: Reading<LoadedLevel>;
  /** Known even for most broken files. */
  readonly game: string | null;
}

/** The shipped levels, and those in `ownFolder`, which are listed under `ownHeading`. */
export function openLibrary(games: readonly Game[], ownFolder: string, ownHeading = 'Your levels'): Library {
  const read = fileCache((text) => readFile(text, games));
  const readWithMoves = fileCache((text) => checkMoves(readFile(text, games)));
  const shippedPaths = (game: string): LevelPath[] => levelPaths(game, join(SHIPPED_LEVELS, game));
  const entryOf = (id: string, { reading, game }: FileReading): LevelEntry => ({
    id,
    game,
    pack: id.startsWith(`${OWN}/`) ? ownPack(id, ownHeading) : shippedPack(id, reading),
    reading: reading.ok ? accept(nameLevel(id, reading.value), reading.warnings) : reading,
  });

  return {
    list(game) {
      const isWanted = (id: string | null): boolean => game === undefined || id === null || id === game;
      const shipped = games
        .filter(({ id }) => isWanted(id))
        .map(({ id }) => shippedPaths(id).map((path) => entryOf(path.id, read(path.file))));
      const own = levelPaths(OWN, ownFolder)
        .map((path) => entryOf(path.id, readWithMoves(path.file)))
        .filter((entry) => isWanted(entry.game));
      return [...shipped.flatMap(inShippedOrder), ...inOwnOrder(own)];
    },
    // Whoever asks for one level plays its moves next, perhaps with another seed, so they are not tried here.
    find(id) {
      const game = games.find((candidate) => id.startsWith(`${candidate.id}/`));
      const file = game
        ? shippedPaths(game.id).find((path) => path.id === id)?.file
        : ownLevelFile(ownFolder, id);
      return file === undefined ? undefined : entryOf(id, read(file));
    },
  };
}

/** The file that an id such as `own/maze` stands for. */
export function ownLevelFile(ownFolder: string, id: string): string | undefined {
  return levelPaths(OWN, ownFolder).find((path) => path.id === id)?.file;
}

function levelPaths(prefix: string, folder: string): LevelPath[] {
  const named = shortNames(listFiles(folder), /\.txt$/i);
  return named.map(({ name, file }) => ({ id: `${prefix}/${name}`, file: join(folder, file) }));
}

function readFile(text: Reading<string>, games: readonly Game[]): FileReading {
  if (!text.ok) return { reading: text, game: null };
  const reading = readLevel(text.value, games);
  const parsed = reading.ok ? reading : parseLevelFile(text.value, games);
  return { reading, game: parsed.ok ? parsed.value.game.id : null };
}

/** Refuses a replay as `check` would. Of a huge one only the first moves are tried. */
function checkMoves({ reading, game }: FileReading): FileReading {
  if (!reading.ok || reading.value.moves.length === 0) return { reading, game };
  const level = reading.value;
  const moves = level.moves.slice(0, Math.ceil(MOST_REPLAY_WORK / boardLength(level)));
  const played = playThrough({ ...level, moves }, level.seed ?? 0);
  return { reading: played.ok ? reading : played, game };
}
