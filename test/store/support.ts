import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findDriver } from '../../src/store/driver.ts';
import { openStore } from '../../src/store/open.ts';

export * from './samples.ts';

export const NOON = Date.parse('2026-03-10T12:00:00Z');
export const DAY = 24 * 60 * 60 * 1000;

export function tempFolder() {
  return mkdtempSync(join(tmpdir(), 'zombie-store-'));
}

export function tempFile() {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'store.db');
}

/** A store with a clock to set. The test fails if the store hides an error that it cannot name. */
export function testStore(options = {}) {
  const clock = { time: NOON };
  const surprises = [];
  const store = openStore({
    file: ':memory:',
    now: () => clock.time,
    onError: (error) => error.kind === 'unknown' && surprises.push(error.cause),
    ...options,
  });
  onTestFinished(() => {
    store.close();
    expect(surprises).toEqual([]);
  });
  return Object.assign(store, { clock });
}

/** A plain connection, to look behind the store or to get in its way. */
export function rawConnection(file, access = 'write') {
  return findDriver()(file, access);
}

export function runSql(file, text) {
  const connection = rawConnection(file);
  connection.exec(text);
  connection.close();
}

export function query(file, text) {
  const connection = rawConnection(file, 'read');
  const rows = connection.prepare(text).all({});
  connection.close();
  return rows.map((row) => ({ ...row }));
}

export function bytesOf(file) {
  return readFileSync(file).toString('base64');
}
