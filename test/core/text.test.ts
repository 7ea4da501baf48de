import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fillTemplate, phrase } from '../../src/core/phrase.ts';
import { inert, padEnd, textWidth, truncate, wrap } from '../../src/core/text.ts';

const anyText = fc.string({ unit: 'binary', maxLength: 60 });

describe('inert', () => {
  it.each([
    ['\x1b[31mred', '?[31mred'],
    ['\u009b2J', '?2J'],
    ['a\u202eb', 'ab'],
    ['two\nlines', 'two lines'],
    ['🧟 out', '? out'],
    ['Anfa\u0308nger {bold} 倉庫', 'Anfänger {bold} 倉庫'],
  ])('makes %j into %j', (text, shown) => {
    expect(inert(text)).toBe(shown);
  });

  it('leaves nothing that a terminal acts on', () => {
    fc.assert(fc.property(anyText, (text) => !/[\p{Cc}\p{Cf}]/u.test(inert(text))));
  });
});

describe('fitting text', () => {
  it('counts wide characters twice', () => {
    expect(truncate('倉庫番です', 7)).toBe('倉庫番…');
    expect(padEnd('倉', 4)).toBe('倉  ');
  });

  it('wraps within the width, and loses only spaces', () => {
    fc.assert(
      fc.property(anyText.map(inert), fc.integer({ min: 2, max: 20 }), (text, width) => {
        const lines = wrap(text, width);
        expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(width);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      }),
    );
  });
});

describe('templates', () => {
  const vocabulary = { names: { wolf: 'wolf', wolves: 'wolves' }, messages: { who: 'hero {n}' } };

  it.each([
    ['{n} {n|wolf|wolves}', { n: 1 }, '1 wolf'],
    ['{n} {n|wolf|wolves}', { n: 2 }, '2 wolves'],
    ['{Wolf} bites {who}', { who: phrase('who', { n: 2 }) }, 'Wolf bites hero 2'],
    ['{constructor} {nothing}', {}, '{constructor} {nothing}'],
    ['{title}', { title: '{wolf}' }, '{wolf}'],
  ])('fill %s', (template, values, words) => {
    expect(fillTemplate(template, values, vocabulary)).toBe(words);
  });
});
