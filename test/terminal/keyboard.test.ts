import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Keyboard } from '../../src/terminal/keyboard.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function listen() {
  const batches = [];
  const keyboard = new Keyboard((events) => batches.push(events.map(({ key }) => key)));
  return { batches, keyboard, type: (text) => keyboard.feed(Buffer.from(text)) };
}

test('delivers the keys of one read together, and sets no timer for them', () => {
  const { batches, type } = listen();
  type('\x1b[A66');
  expect(batches).toEqual([['up', '6', '6']]);
  expect(vi.getTimerCount()).toBe(0);
});

test('reports a lone Escape within a tenth of a second, once, and then goes idle', () => {
  const { batches, type } = listen();
  type('\x1b');
  vi.advanceTimersByTime(100);
  expect(batches).toEqual([['escape']]);
  vi.runAllTimers();
  expect(batches).toEqual([['escape']]);
});

test('waits for the rest of a sequence on a slow link', () => {
  const { batches, type } = listen();
  for (const [text, delay] of [
    ['\x1b', 50],
    ['[', 900],
    ['5', 900],
    ['~', 5000],
  ]) {
    type(text);
    vi.advanceTimersByTime(delay);
  }
  expect(batches).toEqual([['pageup']]);
});

test('reads what is waiting before it believes a timer that a busy process ran late', () => {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { batches, type } = listen();
  type('\x1b');
  vi.advanceTimersByTime(100);
  type('[A');
  return new Promise(setImmediate).then(() => expect(batches).toEqual([['up']]));
});

test('says nothing once stopped', () => {
  const { batches, keyboard, type } = listen();
  type('\x1b');
  keyboard.stop();
  type('6');
  expect([batches, vi.getTimerCount()]).toEqual([[], 0]);
});
