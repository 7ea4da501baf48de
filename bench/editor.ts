// From a key that paints to the screen's answer, in the real program, while the check and the solver run.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeHome, startProgram, tidyUp } from '../test/support/program.ts';

const KEYS = 100;
const largest = Array.from({ length: 256 }, (_, row) =>
  (row === 0 ? 'h' : '').padEnd(256, row % 8 === 4 ? '....o.......z...' : '.'),
);
const BOARDS = {
  'warehouse, 26x8': readFileSync(new URL('../levels/zombie/warehouse.txt', import.meta.url), 'utf8'),
  'open board, 256x256': largest.join('\n'),
};

for (const [name, text] of Object.entries(BOARDS)) {
  const screen = startProgram(['edit', 'level.txt'], { home: makeHome({ 'level.txt': text }) });
  await screen.waitFor('Classic rules');
  const times: number[] = [];
  for (let key = 0; key < KEYS; key++) {
    // Pauses of every length, so that keys land before, as and after the check begins.
    await sleep(30 + key);
    const start = performance.now();
    screen.type(key % 2 === 0 ? 'space' : 'u');
    await screen.waitFor((shown: string) => shown.includes('unsaved') === (key % 2 === 0));
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share: number): string => (times[Math.floor(share * KEYS)] ?? 0).toFixed(1);
  console.log(`${name.padEnd(22)} p50 ${at(0.5)} ms   p95 ${at(0.95)} ms`);
  await tidyUp();
}
