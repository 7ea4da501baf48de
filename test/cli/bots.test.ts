import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isRunning, shellBot } from '../referee/support.ts';
import { environment, LAUNCHER, makeHome, runCommand, startProgram } from '../support/program.ts';

const ARENA = '7 3\n.......\n.1...2.\n.......\n';
const PATIENT = ['--ms', '50000'];
const NORTH = shellBot('echo 1');
const OUR_BOT = `"${process.execPath}" "${LAUNCHER}" bot --ms 5`;

describe('bot', () => {
  it('answers each map, and names the line of a bad one', async () => {
    expect(
      await runCommand(['bot', '--ms', '5'], { input: '3 1\r\n21 \r\n3 1\r\n 12\r\n3 1\n1?2\n' }),
    ).toEqual({
      stdout: '2\n4\n',
      stderr: expect.stringMatching(/^<stdin>:6:2: /),
      status: 1,
    });
  });
});

describe('duel', () => {
  it('swaps seats, counts the games, and saves replays that play back', async () => {
    const home = makeHome({ 'arena.txt': ARENA });
    const duel = await runCommand(
      ['duel', 'arena.txt', '--one', OUR_BOT, '--two', NORTH, '--json', ...PATIENT],
      { home },
    );
    const result = JSON.parse(duel.stdout);
    expect(result).toMatchObject({
      wins: 2,
      draws: 0,
      losses: 0,
      games: [
        { seats: ['one', 'two'] },
        { seats: ['two', 'one'], reason: 'Player 1 crashes into the edge.' },
      ],
    });
    const replayed = await runCommand(['run', result.games[1].replay, '--json'], { home });
    expect(JSON.parse(replayed.stdout)).toMatchObject({ status: 'won', winner: 2 });
  });

  it('gives the reason for a fault, and writes it in the replay', async () => {
    const home = makeHome({ 'arena.txt': ARENA });
    const bots = ['--one', NORTH, '--two', shellBot('echo up')];
    const { stdout, status } = await runCommand(
      ['duel', 'arena.txt', ...bots, '--games', '1', '--replays', 'out', ...PATIENT],
      { home },
    );
    expect(status).toBe(0);
    expect(stdout).toContain(
      'Game 1: bot one wins as player 1. Bot two answered "up" instead of 1, 2, 3 or 4.',
    );
    expect(stdout).toMatch(/^two +0 +0 +1 +0 /m);
    expect(readFileSync(join(home, /replay "(.*)"/.exec(stdout)[1]), 'utf8')).toContain('ended: fault 2');
  });

  it.each(['SIGINT', 'SIGTERM'])('leaves no process behind on %s', async (signal) => {
    const home = makeHome({ 'arena.txt': ARENA });
    const stubborn = `trap '' INT TERM; sleep 600 & echo $$ $! > new; mv new pids; wait`;
    const args = [LAUNCHER, 'duel', 'arena.txt', '--one', stubborn, '--two', NORTH, ...PATIENT];
    const referee = spawn(process.execPath, args, { cwd: home, env: environment(home), stdio: 'ignore' });
    const ended = new Promise((resolve) => referee.on('exit', (_, by) => resolve(by)));
    await expect.poll(() => existsSync(join(home, 'pids')), { timeout: 50_000 }).toBe(true);
    referee.kill(signal);
    expect(await ended).toBe(signal);
    const pids = readFileSync(join(home, 'pids'), 'utf8').trim().split(' ');
    await expect.poll(() => pids.map(isRunning), { timeout: 50_000 }).toEqual([false, false]);
  });

  it("refuses another game's level", async () => {
    expect(await runCommand(['duel', 'zombie/warehouse', '--one', 'a', '--two', 'b'])).toMatchObject({
      stderr: expect.stringMatching(/bots play Light Cycles/),
      status: 1,
    });
  });
});

describe('play --against', () => {
  it('seats the bot on the normal screen', async () => {
    const home = makeHome({ 'arena.txt': ARENA });
    const screen = startProgram(['play', 'arena.txt', '--against', NORTH, ...PATIENT], { home });
    await screen.waitFor('Move 1');
    screen.type('right');
    await screen.waitFor('Player 2 turns north.');
    screen.type('right');
    await screen.waitFor('Player 2 crashes into the edge.');
  });

  it('says why the bot has lost, in plain mode too', async () => {
    const { stdout } = await runCommand(['play', 'cycles/first-ride', '--against', 'exit 7', ...PATIENT], {
      input: 'f\n',
    });
    expect(stdout).toContain('ended with status 7');
  });
});
