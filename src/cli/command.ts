import type { ArgumentsCamelCase, Argv } from 'yargs';

export interface Command<Args = unknown> {
  /** As yargs writes it: `play <level>`. */
  readonly usage: string;
  readonly summary: string;
  /** Declares positionals, flags and examples. */
  options(yargs: Argv): Argv<Args>;
  /** Returns the exit status, or throws a Failure. Whatever is slow to load is imported in here. */
  run(args: ArgumentsCamelCase<Args>): number | Promise<number>;
}

/** Lets `run` take the type of its arguments from `options`. */
export function defineCommand<Args>(command: Command<Args>): Command {
  return command;
}
