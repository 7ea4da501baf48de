import { expect, test } from 'vitest';
import { detectTerminal, isDumb } from '../../src/terminal/facts.ts';

test.each([
  [{ TERM: 'xterm-256color' }, 256],
  [{ TERM: 'screen.xterm-256color' }, 256],
  [{ TERM: 'xterm-kitty' }, 256],
  [{ TERM: 'alacritty' }, 256],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256],
  [{ WT_SESSION: '1' }, 256],
  [{ TERM: 'xterm' }, 16],
  [{ TERM: 'putty' }, 16],
  [{ TERM: 'xterm-color' }, 8],
  [{ TERM: 'screen' }, 8],
  [{ TERM: 'linux' }, 8],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, 8],
  [{ TERM: 'no-such-terminal' }, 8],
  [{}, 8],
  [{ TERM: 'vt100' }, 0],
  [{ TERM: 'xterm-mono' }, 0],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, 0],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, 256],
])('%j has %i colours', (env, colours) => {
  expect(detectTerminal(env, true).colours).toBe(colours);
});

test.each([
  [{ LANG: 'en_GB.UTF-8' }, false, true],
  [{ LANG: 'C', LC_CTYPE: 'de_DE.utf8' }, false, true],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, true, false],
  [{ LANG: 'en_GB.ISO-8859-1' }, true, false],
  [{ LANG: 'en_GB.UTF-8', TERM: 'vt220' }, true, false],
  [{ LANG: '' }, true, true],
  [{}, false, false],
])('%j, with a guess of %s, has Unicode: %s', (env, guess, unicode) => {
  expect(detectTerminal(env, guess).unicode).toBe(unicode);
});

test('a console has no title and no fine glyphs', () => {
  expect(detectTerminal({ TERM: 'linux' }, true)).toMatchObject({ titled: false, fineGlyphs: false });
  expect(detectTerminal({ TERM: 'tmux-256color' }, true)).toMatchObject({ titled: true, fineGlyphs: true });
});

test('only a dumb terminal gets plain mode', () => {
  expect(['dumb', 'vt100', undefined].map((TERM) => isDumb({ TERM }))).toEqual([true, false, false]);
});
