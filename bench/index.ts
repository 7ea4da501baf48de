// npm run bench [-- NAME [arguments]]: runs bench/NAME.ts, or with no name, the speed table.
import { readdirSync } from 'node:fs';

const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'index.ts')
  .map((file) => file.slice(0, -3));
const [name = 'speed'] = process.argv.splice(2, 1);

if (names.includes(name)) await import(`./${name}.ts`);
else {
  console.error(`There is no benchmark called "${name}". Choose from: ${names.join(', ')}.`);
  process.exitCode = 2;
}
