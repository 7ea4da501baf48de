import type { Editing } from '../../core/game.ts';
import { accept } from '../../core/problem.ts';
import { readRows, writeRows } from './board-rows.ts';
import { MOST_HEROES, PICKUP_LETTERS, ZOMBIE_LETTERS } from './pieces.ts';

const LOOSE_PIECES = Object.entries({ ...ZOMBIE_LETTERS, ...PICKUP_LETTERS });

export const editing: Editing = {
  brushes: [
    { letter: ' ', role: 'zombie.floor' },
    { letter: '#', role: 'zombie.wall' },
    { letter: 'h', role: 'zombie.hero', most: MOST_HEROES },
    ...LOOSE_PIECES.map(([letter, kind]) => ({ letter, role: `zombie.${kind}` })),
    { letter: '^', role: 'zombie.pit' },
    ...Array.from('123456789', (letter) => ({ letter, role: `zombie.number${letter}`, most: 2 })),
  ],
  starter: [
    '################',
    '#              #',
    '# h         o  #',
    '#      ##      #',
    '#      ##      #',
    '#  o        z  #',
    '#              #',
    '################',
  ],
  readRows(board) {
    const reading = readRows(board);
    return reading.ok ? accept(reading.value.rows, reading.warnings) : reading;
  },
  writeRows,
};
