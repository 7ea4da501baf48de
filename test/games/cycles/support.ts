import fc from 'fast-check';
import { wordPhrase } from '../../../src/core/phrase.ts';
import { cycles } from '../../../src/games/cycles/index.ts';
import { readLevel } from '../../../src/play/level.ts';

export function read(text) {
  return readLevel(text, [cycles]);
}

export function arenaOf(text) {
  const reading = read(text);
  if (!reading.ok) throw new Error(reading.errors[0].message);
  return reading.value.level;
}

/** A game on rows drawn with dots for floor. */
export function start(rules, rows, header = '') {
  return cycles.rules.start(
    arenaOf(
      `game: cycles\nrules: ${rules}\n${header}\n${rows[0].length} ${rows.length}\n${rows.join('\n')}\n`,
    ),
    1,
  );
}

export function play(race, moves) {
  const list = typeof moves === 'string' ? moves.split(' ') : moves;
  return list.reduce((state, move) => {
    const step = cycles.rules.apply(state, move);
    if (!step.ok) throw new Error(`refused ${move}`);
    return step.state;
  }, race);
}

export function words(phrases) {
  return [phrases]
    .flat()
    .map((said) => wordPhrase(said, cycles.look))
    .join(' ');
}

export const OPEN_FIELD = ['.........', '.........', '1.......2', '.........', '.........'];

/** Arenas of up to this size, a quarter walls, with the cycles anywhere. */
export function anyRows(widest, highest) {
  const size = fc.tuple(fc.integer({ min: 2, max: widest }), fc.integer({ min: 1, max: highest }));
  return size.chain(([width, height]) => {
    const area = width * height;
    const cells = fc.array(fc.constantFrom(' ', ' ', ' ', '#'), { minLength: area, maxLength: area });
    const starts = fc.uniqueArray(fc.nat(area - 1), { minLength: 2, maxLength: 2 });
    const cut = (letters) => letters.join('').match(new RegExp(`.{${width}}`, 'g'));
    return fc.tuple(cells, starts).map(([letters, [one, two]]) => cut(letters.with(one, '1').with(two, '2')));
  });
}
