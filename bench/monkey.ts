// A million random keys, clicks, pastes and resizes: half at home and half on a server, two players at once.
// `npm run bench -- monkey EVENTS SEED` changes those. It stops at the first fault.
import { mock } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { runMonkey } from '../test/support/monkey.ts';
import { atHome, onAServer } from '../test/support/monkey-houses.ts';
import { tidyUp } from '../test/support/program.ts';

const [events = 1_000_000, seed = 1] = process.argv.slice(2).map(Number);
const SAMPLES = 5;
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
// Each event is a tenth of a second, so that turn clocks and animations run too.
mock.timers.enable({ apis: ['setTimeout', 'Date'] });

for (const house of [atHome, onAServer]) {
  const share = events / 2;
  const heap: string[] = [];
  let slowest = 0;
  let last = performance.now();
  const onEvent = (count: number): void => {
    mock.timers.tick(100);
    slowest = Math.max(slowest, performance.now() - last);
    if (count % Math.floor(share / SAMPLES) === 0) {
      collectGarbage();
      heap.push((process.memoryUsage().heapUsed / 2 ** 20).toFixed(1));
    }
    last = performance.now();
  };
  const visits = await runMonkey({ seed, events: share, servicesFor: house(), onEvent });
  console.log(
    `${house.name}: ${share} events, the slowest ${slowest.toFixed(0)} ms; heap ${heap.join(', ')} MB`,
  );
  console.log([...visits].map(([page, count]) => `${page} ${count}`).join(', '));
}
await tidyUp();
