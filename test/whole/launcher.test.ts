import { expect, test } from 'vitest';
import { makeHome, runCommand } from '../support/program.ts';

test('an old Node is told which one to install', async () => {
  const home = makeHome({
    'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '18.19.0' });",
  });
  expect(await runCommand(['levels'], { home, env: { NODE_OPTIONS: '--require ./old.cjs' } })).toEqual({
    status: 1,
    stdout: '',
    stderr: 'zombie-tui: this is Node 18.19.0; install Node 20.19 or later.\n',
  });
});
