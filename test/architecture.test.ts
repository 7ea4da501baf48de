import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../src/games/index.ts';

/** What each folder of src/ may import, besides itself. */
const MAY_IMPORT = {
  core: [],
  games: ['core'],
  play: ['core'],
  editor: ['core', 'play'],
  store: ['core', 'play'],
  terminal: ['core'],
  ui: ['core', 'play', 'editor', 'store', 'terminal'],
  referee: ['core', 'games', 'play'],
  system: ['core', 'play', 'editor', 'ui'],
  ssh: ['core', 'play', 'store', 'terminal', 'ui', 'system'],
  cli: ['core', 'games', 'play', 'editor', 'store', 'terminal', 'ui', 'referee', 'system', 'ssh'],
};
const PURE = ['core', 'games', 'play', 'editor'];

const files = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => {
    const text = readFileSync(`src/${file}`, 'utf8');
    const named = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map((match) => match[1]);
    const ours = named
      .filter((name) => name.startsWith('.'))
      .map((name) => posix.join(posix.dirname(file), name));
    return { file, text, named, ours, layer: file.split('/')[0] };
  });

function offenders(test) {
  return files.filter(test).map(({ file }) => file);
}

describe('the layers', () => {
  it('import one way', () => {
    const allowed = (layer) => [layer, '..', ...MAY_IMPORT[layer]];
    expect(
      offenders(({ layer, ours }) => ours.some((path) => !allowed(layer).includes(path.split('/')[0]))),
    ).toEqual([]);
  });

  it('keep each game out of the others', () => {
    const gameOf = (path) => /^games\/(\w+)\//.exec(path)?.[1];
    const reachesOut = ({ file, ours }) =>
      gameOf(file) && ours.some((path) => path.startsWith('games/') && gameOf(path) !== gameOf(file));
    expect(offenders(reachesOut)).toEqual([]);
  });

  it('keep files, clocks and chance out of the rules', () => {
    const impure =
      /from 'node:|Math\.random|Date\.now|new Date\(\)|performance\.|process\.|\bset(Timeout|Interval)\(/;
    expect(offenders(({ layer, text }) => PURE.includes(layer) && impure.test(text))).toEqual([]);
  });

  it('leave blessed to terminal and ui', () => {
    const usesBlessed = ({ named }) => named.some((name) => name.startsWith('blessed'));
    expect(offenders((source) => usesBlessed(source) && !['terminal', 'ui'].includes(source.layer))).toEqual(
      [],
    );
  });

  it("never branch on a game's name in the shell", () => {
    const branch = new RegExp(`([=!]== |case )'(${GAMES.map(({ id }) => id).join('|')})'`);
    const shell = ['play', 'editor', 'ui', 'ssh', 'store', 'system'];
    expect(offenders(({ layer, text }) => shell.includes(layer) && branch.test(text))).toEqual([]);
  });
});
