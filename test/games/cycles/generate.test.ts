import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Field } from '../../../src/games/cycles/engine/field.ts';
import { areApart, divide } from '../../../src/games/cycles/engine/territory.ts';
import { cycles } from '../../../src/games/cycles/index.ts';
import { read } from './support.ts';

const side = fc.integer({ min: 7, max: 24 });
const anyRequest = fc.record(
  {
    seed: fc.maxSafeNat(),
    difficulty: fc.integer({ min: 1, max: 5 }),
    size: fc.record({ width: side, height: side }),
  },
  { requiredKeys: ['seed', 'difficulty'] },
);

describe('the arena generator', () => {
  it('makes connected arenas of the size asked for, the same from both sides', () => {
    fc.assert(
      fc.property(anyRequest, (request) => {
        const reading = read(cycles.generate(request).value);
        expect(reading.warnings).toEqual([]);
        const { rows, cycles: starts } = reading.value.level;
        if (request.size) expect({ width: rows[0].length, height: rows.length }).toEqual({ ...request.size });

        const swapped = rows.map((row) =>
          [...row]
            .reverse()
            .join('')
            .replace(/[12]/g, (seat) => 3 - seat),
        );
        expect([swapped, swapped.toReversed()]).toContainEqual(rows);

        const field = new Field(rows);
        const [one, two] = starts.map((cycle) => field.cellAt(cycle));
        expect(areApart(field, one, two)).toBe(false);
        expect(divide(field, one, two)).toBe(rows.join('').split(' ').length - 1);
      }),
      { numRuns: 60 },
    );
  });

  it('gives the same arenas on every machine', () => {
    const texts = [1, 2, 3, 4, 5].map((difficulty) => cycles.generate({ seed: 7, difficulty }).value);
    expect(createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16)).toBe('3c6055d43eb0d10a');
  });

  it.each([
    [6, 20],
    [20, 257],
  ])('refuses %ix%i', (width, height) => {
    const { errors } = cycles.generate({ seed: 1, difficulty: 1, size: { width, height } });
    expect(errors[0].message).toMatch(/from 7x7 to 256x256/);
  });
});
