import { afterEach, beforeEach, expect, it, vi } from 'vitest';
// The app loads these when asked. Having them ready keeps a run the same every time.
import '../../src/system/editor-files.ts';
import '../../src/ui/editor/start-page.ts';
import '../../src/ui/screens/statistics.ts';
import { runMonkey } from '../support/monkey.ts';
import { atHome, onAServer } from '../support/monkey-houses.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => vi.useRealTimers());

it.each([
  ['at home', atHome],
  ['on a server', onAServer],
])('survives a monkey %s', async (_place, house) => {
  const onEvent = () => vi.advanceTimersByTime(100);
  const visits = await runMonkey({ seed: 1, events: 2000, servicesFor: house(), onEvent });
  expect(visits.size).toBeGreaterThan(8);
});
