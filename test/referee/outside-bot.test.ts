import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { playBout } from '../../src/referee/bout.ts';
import { OutsideBot } from '../../src/referee/outside-bot.ts';
import { OPEN_FIELD, start } from '../games/cycles/support.ts';
import { isRunning, shellBot } from './support.ts';

const PATIENT = 50_000;
const race = start('simultaneous', OPEN_FIELD);
const folder = mkdtempSync(join(tmpdir(), 'referee-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe('an outside bot', () => {
  it('answers move after move, with any line end and whatever it logs', async () => {
    const bot = new OutsideBot(shellBot(`echo thinking >&2; printf ' 3\\r\\n'`));
    expect(await bot.ask(race, 0, PATIENT)).toEqual({ ok: true, move: 's' });
    expect(await bot.ask(race, 0, PATIENT)).toEqual({ ok: true, move: 's' });
    bot.stop();
  });

  it.each([
    [
      'echo "ValueError: oops" >&2; echo bye >&2; exit 3',
      'crashed',
      /^ended with status 3: ValueError: oops$/,
    ],
    ['./no-such-bot', 'crashed', /^ended with status 127: .*no-such-bot/],
    [shellBot('echo north'), 'nonsense', /^answered "north" instead of 1, 2, 3 or 4$/],
    [shellBot('echo 5'), 'nonsense', /^answered "5"/],
    [shellBot(`printf '\\033[2J\\n'`), 'nonsense', /^answered "\?\[2J"/],
    ['yes 1', 'flooded', /more than one line/],
    [`yes | tr -d '\\n'`, 'flooded', /line of over 1024/],
  ])('is at fault for %s', async (command, kind, reason) => {
    const bot = new OutsideBot(command);
    const answer = await bot.ask(race, 0, PATIENT);
    expect(answer).toEqual({ ok: false, fault: { kind, reason: expect.stringMatching(reason) } });
    expect(await bot.ask(race, 0, PATIENT)).toEqual(answer);
  });

  it('is ended with its children when it is late', async () => {
    const pids = join(folder, 'pids');
    const bot = new OutsideBot(`trap '' TERM; sleep 600 & echo $$ $! > ${pids}; echo 1; wait`);
    await bot.ask(race, 0, PATIENT);
    expect((await bot.ask(race, 0, 5)).fault).toEqual({
      kind: 'late',
      reason: 'took more than 5 ms to answer',
    });
    await expect
      .poll(() => readFileSync(pids, 'utf8').trim().split(' ').map(isRunning), { timeout: PATIENT })
      .toEqual([false, false]);
  });

  it('leaves no signal handlers behind', async () => {
    const before = process.listenerCount('SIGINT');
    const bot = new OutsideBot('sleep 600');
    const answer = bot.ask(race, 0, PATIENT);
    expect(process.listenerCount('SIGINT')).toBe(before + 1);
    bot.stop();
    expect((await answer).ok).toBe(false);
    expect(process.listenerCount('SIGINT')).toBe(before);
  });
});

describe('a bout', () => {
  const [north, east, west] = [1, 2, 4].map((way) => shellBot(`echo ${way}`));

  it('is played to its end by the rules', async () => {
    expect(await playBout(race, [east, north], PATIENT)).toMatchObject({
      winner: 0,
      moves: [...'enenen'],
      faults: [],
    });
    expect(await playBout(race, [east, west], PATIENT)).toMatchObject({ winner: null, faults: [] });
  });

  it('asks for each move of a growing turn', async () => {
    const { moves } = await playBout(start('growing', OPEN_FIELD), [east, north], PATIENT);
    expect(moves.join('')).toBe('eneenn');
  });

  it('is lost by a fault, and drawn by two', async () => {
    expect(await playBout(race, ['exit 1', west], PATIENT)).toMatchObject({
      winner: 1,
      faults: [{ seat: 0 }],
    });
    expect(await playBout(race, ['exit 1', 'exit 1'], PATIENT)).toMatchObject({ winner: null });
  });
});
