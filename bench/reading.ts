// How much processor time the worst files of 1 MB take to refuse.
import { LIMITS } from '../src/core/limits.ts';
import { read } from '../test/level-files/support.ts';
import { WORST_CASES } from '../test/level-files/worst-cases.ts';

for (const [name, make] of Object.entries(WORST_CASES)) {
  const file = make(LIMITS.fileBytes);
  const before = process.cpuUsage();
  const reading = read(file);
  const { user, system } = process.cpuUsage(before);
  const ms = Math.round((user + system) / 1000);
  console.log(`${name.padEnd(40)}${`${ms} ms`.padStart(8)}  ${reading.ok ? 'ACCEPTED' : 'refused'}`);
}
