import { describe, expect, it } from 'vitest';
import { linesOf } from '../../src/system/lines.ts';
import { converse } from '../../src/ui/plain/conversation.ts';
import { plainMenu } from '../../src/ui/plain/menu.ts';
import { testServices } from '../support/app.ts';

const FILES = { 'levels/hall.txt': 'title: Hall \x1b[2J\n######\n#h  o#\n######\n' };

/** What plain mode says to this input, which arrives a byte at a time. */
async function talk(input, services = testServices({ files: FILES })) {
  let said = '';
  async function* bytes() {
    for (const byte of Buffer.from(input)) yield Uint8Array.of(byte);
  }
  const write = (text) => {
    said += text;
  };
  await plainMenu(converse({ services, lines: linesOf(bytes()), write }));
  return { said, services, moves: services.store.games.moves(1).join(' ') };
}

describe('plain mode', () => {
  it('plays to a win in words, with no escape codes', async () => {
    const { said, moves } = await talk('own/hall\r\n6 6\r\nboard\r\n6');
    expect(moves).toBe('6 6 6');
    expect(said).toMatch(/##\. \. H o ##[\s\S]*You win\./);
    expect(said).toMatch(/^[ -~\n]*$/);
  });

  it('explains a wrong move, keeps those before it, and asks again', async () => {
    const { said, moves } = await talk('own/hall\n6 8 6\n');
    expect(said).toMatch(/wall.*The rest of the line was not played\. Try again\.[\s\S]*Your move\?/i);
    expect(moves).toBe('6');
  });

  it('ends cleanly with the input, and continues later', async () => {
    const first = await talk('own/hall\n6 6\nundo\n');
    expect(first.said).toMatch(/The game is saved. Goodbye.\n$/);
    expect((await talk('continue\nredo\n6\n', first.services)).said).toContain('You win.');
  });

  it('offers the daily board, and goes on with the one attempt', async () => {
    const first = await talk('daily\n5\n');
    expect(first.said).toContain('This first attempt counts.');
    const second = await talk('daily\nundo\n', first.services);
    expect(second.said).toContain('There is no undo in a daily attempt.');
    expect(second.moves).toBe('5');
  });

  it.each([
    ['cave/eight-rooms\n0\n', /^0$/],
    ['cycles/classic\nf f l\n', /^f f l$/],
    ['own/hall\neast wait west\n', /^6 5 4$/],
    ['cycles/classic\nnorth\n', /^n$/],
    ['cycles/classic easy\nf\n', /^f \w$/],
  ])('serves every game: %j', async (input, played) => {
    expect((await talk(input)).moves).toMatch(played);
  });
});
