import { execFileSync } from 'node:child_process';

/** A bot in shell that reads each map and then runs `answer`. */
export function shellBot(answer) {
  return `while read w h; do i=0; while [ $i -lt $h ]; do read row; i=$((i+1)); done; ${answer}; done`;
}

/** A process that has ended, but that nobody has waited for yet, does not count. */
export function isRunning(pid) {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).includes('Z');
  } catch {
    return false;
  }
}
