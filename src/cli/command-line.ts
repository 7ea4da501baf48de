import yargs from 'yargs/yargs';
import manifest from '../../package.json' with { type: 'json' };
import { nearestWord } from '../core/suggest.ts';
import { inert } from '../core/text.ts';
import { COMMANDS } from './commands/index.ts';
import { Failure, WRONG_USAGE } from './failure.ts';
import { STDIN } from './open-level.ts';
import { usualLibrary } from './services.ts';

const NAMES = [...COMMANDS.map(({ usage }) => usage.split(' ')[0] ?? ''), 'completion', 'help'];

function wrongUsage(message: string, command?: string): Failure {
  const help = `Run "zombie-tui ${command ? `${command} ` : ''}--help" to see how it is used.`;
  return new Failure([`zombie-tui: ${message.replace(/\s*\n\s*/g, ' ')}`, help], WRONG_USAGE);
}

/** Adds level ids to what yargs would offer, and takes out its name for the default command. */
function complete(
  _current: string,
  { _: words }: { _: readonly unknown[] },
  usual: (take: (error: unknown, offers?: string[]) => void) => void,
  done: (offers: string[]) => void,
): void {
  const takesLevel = COMMANDS.some(
    ({ usage }) => /[<[]level/.test(usage) && words.includes(usage.split(' ')[0]),
  );
  const levels = takesLevel ? usualLibrary().list() : [];
  usual((_error, offers = []) => {
    done([...offers.filter((offer) => !offer.startsWith('$0')), ...levels.map(({ id }) => inert(id))]);
  });
}

/** Resolves to the exit status. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  const [first = '', second] = args;
  if (first === 'help' && second !== undefined) return runCommandLine([second, '--help']);
  const command = NAMES.includes(first) ? first : undefined;
  // With a default command, yargs makes no suggestions of its own.
  if (!command && !first.startsWith('-')) {
    const meant = nearestWord(first, NAMES);
    throw wrongUsage(`there is no command "${first}".${meant ? ` Did you mean ${meant}?` : ''}`);
  }

  let running: Promise<number> | undefined;
  const parser = yargs(args.map((arg) => (arg === '-' ? STDIN : arg)))
    .scriptName('zombie-tui')
    .usage(`${manifest.description}.\n\nUsage: $0 [command] [options]`)
    .detectLocale(false)
    .parserConfiguration({ 'parse-positional-numbers': false, 'dot-notation': false })
    .version(manifest.version)
    .alias('help', 'h')
    .wrap(Math.min(100, process.stdout.columns || 100))
    .completion(
      'completion',
      'Print a script for bash or zsh that completes commands, flags and levels',
      complete,
    )
    .strict()
    .exitProcess(false)
    .fail((message, error) => {
      throw wrongUsage((message ?? error.message) + suggestFlag(message ?? ''), command);
    });
  const suggestFlag = (message: string): string => {
    const unknown = /^Unknown arguments?: ([\w-]+)/.exec(message)?.[1];
    const flags = Object.keys((parser as unknown as { getOptions(): { key: object } }).getOptions().key);
    const meant =
      unknown &&
      nearestWord(
        unknown,
        flags.filter((flag) => flag.length > 1),
      );
    return meant ? `. Did you mean --${meant}?` : '';
  };
  for (const { usage, summary, options, run } of COMMANDS) {
    // Started at once: yargs goes on to lay out the command's help, which a first frame need not wait for.
    parser.command(usage, summary, options, (parsed) => {
      running = (async () => run(parsed))();
    });
  }
  parser.parseSync();
  return running ?? 0;
}
