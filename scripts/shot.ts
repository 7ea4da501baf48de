// Takes pictures of the real program, as one PNG:
//
//   npx tsx scripts/shot.ts /tmp/out.png --args="play zombie/warehouse" shot 6 6 up shot "?" shot
//
// Steps run in order. `shot` takes a picture, and steps.ts describes the rest: keys, `wait:TEXT`, `choose:LABEL`.
// Flags: --size 160x50, --env NO_COLOR=1 (repeatable), --home FOLDER, --light, --text (print the screens too).
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startProgram, tidyUp } from '../test/support/program.ts';
import { takeStep } from './steps.ts';
import { pngOf, sheetOf, svgOf } from './svg.ts';

/** Long enough for a frame to arrive whole, and for a lone ESC to count as the key. */
const SETTLE_MS = 250;
const KEY_MS = 40;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    args: { type: 'string', default: '' },
    size: { type: 'string', default: '80x24' },
    env: { type: 'string', multiple: true, default: [] },
    home: { type: 'string' },
    light: { type: 'boolean' },
    text: { type: 'boolean' },
  },
});
const [file, ...steps] = positionals;
const [cols, rows] = flags.size.split('x').map(Number);
const env = Object.fromEntries(flags.env.map((pair) => pair.split('=')));
const screen = startProgram(flags.args.split(' ').filter(Boolean), { cols, rows, env, home: flags.home });
const pictures = [];

try {
  await screen.waitFor(/\S/);
  for (const step of steps.includes('shot') ? steps : [...steps, 'shot']) {
    if (step !== 'shot') await takeStep(screen, step);
    await sleep(step === 'shot' || step === 'escape' ? SETTLE_MS : KEY_MS);
    if (step === 'shot') pictures.push(svgOf(screen.terminal, flags));
    if (step === 'shot' && flags.text) console.log(screen.text);
  }
  writeFileSync(file, pngOf(sheetOf(pictures, cols > 100 ? 1 : 2)));
} finally {
  await tidyUp();
}
