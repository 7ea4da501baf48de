// Start-up, key latency, output, idleness and memory, with saving on, beside bare Node and the peers.
// `npm run bench -- speed quick` leaves out the peers and the large cases.
import { makeHome, tidyUp } from '../test/support/program.ts';
import { measureLarge } from './speed/large.ts';
import { Probe, percentile } from './speed/probe.ts';
import { bareNode, install, ours, peers, type Subject } from './speed/subjects.ts';

const STARTS = 21;
const IDLE_MS = 3000;
const quick = process.argv.includes('quick');

async function timeStart(command: readonly string[], shown: RegExp, home: string): Promise<number> {
  const probe = new Probe(command, home);
  const ms = await probe.until(shown);
  await probe.stop();
  return ms;
}

async function play(subject: Subject, home: string) {
  const answers = [];
  let last = {};
  for (let game = 0; game < subject.games; game++) {
    const probe = new Probe(subject.game, home);
    await probe.until(subject.playing);
    await subject.prepare?.(probe);
    const idle = game === 0 ? await probe.idle(IDLE_MS) : null;
    for (const move of subject.moves) answers.push(await probe.press(move));
    if (idle) last = { idle, rss: probe.stat('status', 'VmRSS'), pss: probe.stat('smaps_rollup', 'Pss') };
    for (const key of subject.quit ?? []) await probe.press(key, 100);
    await probe.stop();
  }
  return { answers: answers.filter(Boolean), ...last };
}

const home = makeHome();
const command = install(makeHome());
const game = ours(command, home);
const subjects = [game, bareNode(home), ...(quick ? [] : peers())];
// Playing first makes the bundle, the code cache and the store, which a player pays for once.
await timeStart(game.menu, game.firstFrame, home);
await timeStart(game.game, game.playing, home);
const played = [];
for (const subject of subjects) played.push(await play(subject, home));

// In turn, so that a busy moment slows them all alike.
const starts = subjects.map((): number[] => []);
const boardStarts: number[] = [];
for (let round = 0; round < STARTS; round++) {
  for (const [index, { menu, firstFrame }] of subjects.entries()) {
    starts[index].push(await timeStart(menu, firstFrame, home));
  }
  boardStarts.push(await timeStart(game.game, game.playing, home));
}

const round = (value: number, digits = 0): number => Number(value.toFixed(digits));
const bareStart = percentile(starts[1], 0.5);
const rows = subjects.map(({ name }, index) => {
  const { answers, idle, rss, pss } = played[index];
  const times = answers.map(({ ms }) => ms);
  const row = {
    'first frame, ms': round(percentile(starts[index], 0.5)),
    'x Node': round(percentile(starts[index], 0.5) / bareStart, 2),
    'key p50, ms': round(percentile(times, 0.5), 2),
    'key p99, ms': round(percentile(times, 0.99), 2),
    'bytes a move': percentile(
      answers.map(({ bytes }) => bytes),
      0.5,
    ),
    'idle bytes': idle.bytes,
    'idle wakes': idle.wakes,
    'RSS, MB': round(rss / 1024, 1),
    'PSS, MB': round(pss / 1024, 1),
    'RSS x Node': round(rss / played[1].rss, 2),
  };
  return [name, row];
});
console.log(`Node ${process.version}, 80x24`);
console.table(Object.fromEntries(rows));

const boardStart = percentile(boardStarts, 0.5);
const more = {
  'First frame of `play LEVEL`': `${round(boardStart)} ms, ${round(boardStart / bareStart, 2)} x Node`,
  ...(quick ? {} : await measureLarge(command, home)),
};
for (const [what, figure] of Object.entries(more)) console.log(`${what}: ${figure}`);
await tidyUp();
