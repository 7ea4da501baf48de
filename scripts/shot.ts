// Takes pictures of the real program, as one PNG:
//
//   npx tsx scripts/shot.ts /tmp/out.png --args="play zombie/warehouse" shot 6 6 up shot "?" shot
//
// Steps run in order: `shot` takes a picture, `wait:TEXT` waits for text, `sleep:MS` waits, `choose:LABEL`
// and `select:LABEL` work a menu, and anything else is a key's name (enter, escape, up, space) or text to type.
// Flags: --size 160x50, --env NO_COLOR=1 (repeatable), --home FOLDER, --light, --text (print the screens too).
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Resvg } from '@resvg/resvg-js';
import { startProgram, tidyUp } from '../test/support/program.ts';
import { sheetOf, svgOf } from './svg.ts';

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
    const [, verb, rest] = /^(wait|sleep|choose|select):(.*)/.exec(step) ?? [];
    if (verb === 'wait') await screen.waitFor(rest);
    else if (verb === 'sleep') await sleep(Number(rest));
    else if (verb) await screen[verb](rest);
    else if (step !== 'shot') screen.type(step);
    await sleep(step === 'shot' || step === 'escape' ? 250 : 40);
    if (step === 'shot') pictures.push(svgOf(screen.terminal, flags));
    if (step === 'shot' && flags.text) console.log(screen.text);
  }
  writeFileSync(file, new Resvg(sheetOf(pictures, cols > 100 ? 1 : 2)).render().asPng());
} finally {
  await tidyUp();
}
