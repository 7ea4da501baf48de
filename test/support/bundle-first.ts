import { execFileSync } from 'node:child_process';
import { LAUNCHER } from './program.ts';

/** Has the launcher make its bundle once, before the tests all start it together. */
export default function bundleFirst() {
  execFileSync(process.execPath, [LAUNCHER, '--version']);
}
