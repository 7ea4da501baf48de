import { phrase } from '../../core/phrase.ts';
import { dateOf } from '../../play/daily.ts';
import type { LoadedLevel } from '../../play/level.ts';
import type { ScoreRow } from '../../store/store.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';
import { type Column, drawTable } from './table.ts';

export function starsOf(stars: number | null | undefined): string {
  return stars ? '*'.repeat(stars).padEnd(3, '·') : '';
}

export function opponentOf({ opponent }: ScoreRow): string {
  return opponent ? (opponent.name ?? 'anonymous') : '';
}

/** A result in a few words: `34 turns, 1 bite`. */
export function describeResult(skin: Skin, level: LoadedLevel, row: ScoreRow): string {
  const parts = [`${row.turns} ${row.turns === 1 ? 'turn' : 'turns'}`];
  if (row.faults > 0) parts.push(`${faultsHeading(skin, level).toLowerCase()} ${row.faults}`);
  if (row.opponent) parts.push(`against ${opponentOf(row)}`);
  if (row.assisted) parts.push('assisted');
  return parts.join(', ');
}

function faultsHeading(skin: Skin, level: LoadedLevel): string {
  return skin.say(phrase(`${level.game.id}.faults`));
}

/** Ranked results. Unassisted ones must come first: only they are numbered. */
export function drawScoreTable(
  surface: Surface,
  skin: Skin,
  level: LoadedLevel,
  rows: readonly ScoreRow[],
  { named, selected }: { named: boolean; selected: number },
): void {
  const roomy = surface.width >= 60;
  const fields: (Column & { when: boolean; of(row: ScoreRow, index: number): string })[] = [
    {
      heading: '#',
      width: 2,
      numeric: true,
      when: true,
      of: (row, index) => (row.assisted ? 'a' : `${index + 1}`),
    },
    { heading: 'Player', width: roomy ? 16 : 9, when: named, of: (row) => row.name ?? 'anonymous' },
    {
      heading: 'Against',
      width: roomy ? 17 : 7,
      when: level.facts.rivals,
      of: (row) => opponentOf(row).replace(roomy ? /^$/ : /.*\((.*)\)/, '$1'),
    },
    {
      heading: faultsHeading(skin, level),
      width: 7,
      numeric: true,
      when: !level.facts.rivals && (roomy || rows.some((row) => row.faults > 0) || !named),
      of: (row) => `${row.faults}`,
    },
    { heading: 'Turns', width: 5, numeric: true, when: true, of: (row) => `${row.turns}` },
    { heading: '', width: 3, when: roomy && level.facts.par !== null, of: (row) => starsOf(row.stars) },
    { heading: 'Date', width: 10, when: roomy, of: (row) => dateOf(row.at) },
    { heading: 'Seed', numeric: true, when: true, of: (row) => `${row.seed}` },
  ];
  const columns = fields.filter(({ when }) => when);
  const cells = rows.map((row, index) => columns.map((column) => column.of(row, index)));
  drawTable(surface, skin, columns, cells, selected);
}
