import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nodeBudget } from '../../../src/core/budget.ts';
import { STRENGTHS } from '../../../src/core/game.ts';
import { HEADINGS } from '../../../src/games/cycles/heading.ts';
import { cycles } from '../../../src/games/cycles/index.ts';
import { RULE_SETS } from '../../../src/games/cycles/level.ts';
import { ride } from '../../../src/games/cycles/rules.ts';
import { anyRows, OPEN_FIELD, play, start, words } from './support.ts';

const { advise, rules } = cycles;

/** Player 1 is about to take the turn of this round. */
const inRound = (round, rows) => ({ ...start('growing', rows), round, movesLeft: round });

function playOut(first, strengths, nodes) {
  let race = first;
  while (!rules.outcome(race)) {
    race = play(race, advise(race, race.toMove, nodeBudget(nodes), strengths[race.toMove]).moves);
  }
  return rules.outcome(race);
}

describe('advice', () => {
  it('is a whole turn, which crashes at once only when every way does', () => {
    const anyPlayer = fc.tuple(fc.constantFrom(...STRENGTHS), fc.constantFrom(0, 60));
    fc.assert(
      fc.property(
        anyRows(7, 6),
        fc.constantFrom(...RULE_SETS),
        anyPlayer,
        (rows, ruleSet, [strength, nodes]) => {
          for (let race = start(ruleSet, rows); !rules.outcome(race); ) {
            const seat = race.toMove;
            const { moves, hopeless } = advise(race, seat, nodeBudget(nodes), strength);
            const crashes = (heading) => ride(race, seat, heading).crashes[seat] !== null;
            expect(crashes(moves[0])).toBe(HEADINGS.every(crashes));
            if (!hopeless) expect(moves).toHaveLength(race.movesLeft);
            race = play(race, moves);
          }
        },
      ),
    );
  });

  it.each(STRENGTHS)('at strength %i takes no notice of a sealed move', (strength) => {
    const race = play(start('simultaneous', OPEN_FIELD), 'f f f f');
    const answers = HEADINGS.map((sealed) => advise(play(race, [sealed]), 1, nodeBudget(300), strength));
    for (const answer of answers) expect(answer).toEqual(advise(race, 1, nodeBudget(300), strength));
  });

  it.each(STRENGTHS)('at strength %i stays out of a pocket', (strength) => {
    const race = start('simultaneous', ['......1..#2', '......###..']);
    expect(words(advise(race, 0, nodeBudget(300), strength).words)).toBe('Go west.');
  });

  it('shuts the door on a rival', () => {
    const race = start('simultaneous', [
      '....#...',
      '...1...2',
      '....#...',
      '....####',
      '........',
      '........',
    ]);
    expect(playOut(race, [3, 3], 1000).winner).toBe(0);
  });

  it('fences in a rival who is within reach of a long turn', () => {
    const race = inRound(7, ['.........', '.........', '.........', '.........', '2..1.....', '#........']);
    const fenced = play(race, advise(race, 0, nodeBudget(3000), 3).moves);
    expect(advise(fenced, 1, nodeBudget(3000), 3).hopeless).toBe(true);
  });

  it('tells a turn leg by leg', () => {
    const race = inRound(5, ['1..#2', '##.##', '##..#']);
    expect(words(advise(race, 0, nodeBudget(100), 3).words)).toBe('Go 2 east, 2 south, 1 east.');
  });

  it.each(RULE_SETS)('stops when told, on the largest arena, under %s rules', (ruleSet) => {
    const rows = Array.from({ length: 256 }, (_, row) => (row === 9 ? '1.2' : '').padEnd(256, '.'));
    let refusals = 0;
    const { moves } = advise(start(ruleSet, rows), 0, { spend: () => refusals++ < 0 }, 3);
    expect(moves).toHaveLength(1);
    expect(refusals).toBeLessThan(3);
  });

  it.each(RULE_SETS)('at strength 3 beats strength 1 from both seats under %s rules', (ruleSet) => {
    // An odd number of steps apart, the cycles can never enter one cell together by chance.
    const rows = Array.from({ length: 11 }, (_, row) => (row === 5 ? '1..........2.' : '.'.repeat(13)));
    expect(playOut(start(ruleSet, rows), [3, 1], 400).winner).toBe(0);
    expect(playOut(start(ruleSet, rows), [1, 3], 400).winner).toBe(1);
  });
});
