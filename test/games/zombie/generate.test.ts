import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createDice } from '../../../src/core/dice.ts';
import { GAMES } from '../../../src/games/index.ts';
import { createBoard } from '../../../src/games/zombie/generate/index.ts';
import { Plot } from '../../../src/games/zombie/generate/plot.ts';
import { STYLES } from '../../../src/games/zombie/generate/styles.ts';
import { zombie } from '../../../src/games/zombie/index.ts';
import { readLevel } from '../../../src/play/level.ts';

const textOf = (request) => zombie.generate(request).value;
const sizeUpTo = (width, height) =>
  fc.record({ width: fc.integer({ min: 12, max: width }), height: fc.integer({ min: 8, max: height }) });

describe('a generated board', () => {
  it('loads cleanly, has the size asked for, and is won with three stars by its proof', () => {
    const requests = fc.record({
      seed: fc.maxSafeNat(),
      difficulty: fc.integer({ min: 1, max: 5 }),
      size: sizeUpTo(20, 12),
    });
    fc.assert(
      fc.property(requests, (request) => {
        const { value: loaded, warnings } = readLevel(textOf(request), GAMES);
        expect(warnings).toEqual([]);
        expect(loaded).toMatchObject({ seed: request.seed, level: { rules: 'tactics', ...request.size } });
        const end = [...createBoard(request).proof.moves].reduce(
          (state, move) => zombie.rules.apply(state, move).state,
          zombie.rules.start(loaded.level, loaded.seed),
        );
        expect(zombie.rules.outcome(end).score).toMatchObject({ faults: 0, stars: 3 });
      }),
      { numRuns: 8 },
    );
  });

  // Daily boards that people have played come from this code. These values must never be updated.
  it('is the same on every machine, for ever', () => {
    expect(textOf({ seed: 1, difficulty: 2 })).toMatchInlineSnapshot(`
      "title: The Restless Great Hall
      note: A random board of difficulty 2. It can be won without a bite.
      rules: tactics
      seed: 1
      par: 33

      ####################
      ###o   z         ###
      ##           o    ##
      #  ##  ^       ##  #
      #  z  ###  ### z   #
      #o ## #      # ##  #
      #     ###^ ###    ^#
      #  ##          ##  #
      ##         z      ##
      ###    h   o   o ###
      ####################
      "
    `);
    const digestOf = (difficulty) => {
      const texts = [1, 2, 20_261_225].map((seed) => textOf({ seed, difficulty }));
      return createHash('sha256').update(texts.join()).digest('hex').slice(0, 12);
    };
    expect([1, 2, 3, 4, 5].map(digestOf)).toMatchInlineSnapshot(`
      [
        "9ea560a7a6bf",
        "845d0d2c36db",
        "cf1dc96cf9db",
        "eaa3b64b0a26",
        "1186427c81b5",
      ]
    `);
  });

  it("borrows nothing of the solver's but its exact tools", () => {
    const folder = 'src/games/zombie/generate';
    const source = readdirSync(folder)
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
      .join('');
    expect(source.match(/(?<=\.\.\/solver\/)[\w-]+/g)).toEqual(['meter', 'positions', 'tours']);
  });

  it('fits 26x15, and brings in more zombies and pieces as difficulty rises', () => {
    const boards = [1, 3, 5].map((difficulty) => createBoard({ seed: 4, difficulty }).rows);
    const [easy, middling, hard] = boards.map((rows) => rows.join('').replace(/[# ]/g, ''));
    expect(easy).toMatch(/^[hoz]+$/);
    expect(new Set(hard)).toEqual(new Set('hozpcsr^1'));
    expect(middling.length).toBeGreaterThan(easy.length);
    expect(hard.length).toBeGreaterThan(middling.length);
    expect([boards[2][0].length, boards[2].length]).toEqual([26, 15]);
  });

  it.each([
    { width: 11, height: 8 },
    { width: 12, height: 65 },
  ])('cannot be %j, and says what it can be', (size) => {
    expect(zombie.generate({ seed: 1, difficulty: 1, size }).errors[0].message).toContain('12x8 to 64x64');
  });
});

describe.each(STYLES)('the style of $places.0', (style) => {
  it('draws walls and leaves room to play, at any allowed size', () => {
    fc.assert(
      fc.property(fc.oneof(sizeUpTo(20, 14), sizeUpTo(64, 64)), fc.nat(), (size, seed) => {
        const plot = new Plot(size);
        style.draw(plot, createDice(seed));
        const share = plot.floor().length / (plot.inside.width * plot.inside.height);
        expect(share).toBeGreaterThan(0.3);
        expect(share).toBeLessThan(0.97);
      }),
      { numRuns: 30 },
    );
  });
});
