import { describe, expect, it } from 'vitest';
import { startApp } from '../support/app.ts';

const TWO = { opponent: 'person' };

describe('the status pane', () => {
  it("keeps each hero's number after a theme's long name for her", async () => {
    const screen = startApp({ level: 'h.h.o', overrides: { theme: 'lion' } });
    expect(await screen.waitFor('Esc')).toMatch(/Explorer 1 ■.*\n.*Explorer 2 ■/);
  });
});

describe('the board pane', () => {
  it('joins up a trail in large cells', async () => {
    const arena = `moves: e w e w s n s n\n8 6\n${['1       ', '', '', '', '', '       2'].join('\n')}\n`;
    const screen = startApp({ level: arena, cols: 160, rows: 50, game: TWO });
    const lines = (await screen.waitFor('Esc')).split('\n');
    const row = lines.findIndex((line) => line.includes('╗'));
    const col = lines[row].indexOf('╗');
    expect(lines[row].slice(col - 8, col)).toBe('════════');
    expect([1, 2, 3].map((down) => lines[row + down][col])).toEqual(['║', '║', '║']);
  });

  it('shows all of a trapdoor that is shaded, in large cells', async () => {
    const screen = startApp({ level: 'rules: tactics\n\noh1##1z#', cols: 160, rows: 50 });
    expect(await screen.waitFor('Esc')).toContain('░∩1░');
  });

  it('points to what is out of sight without spoiling the title or the seed', async () => {
    const fruit = 'o'.repeat(24);
    const floor = Array(20).fill('.'.repeat(24));
    const rows = [fruit, ...floor, 'h'.padStart(12, '.').padEnd(24, '.'), ...floor, fruit];
    const screen = startApp({ level: `title: Orchard\n\n${rows.join('\n')}` });
    const text = await screen.waitFor('Esc');
    expect(screen.lines[0]).toMatch(/^. Orchard .*•/);
    expect(text).toContain(' seed 7 ');
  });
});
