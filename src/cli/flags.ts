// Positionals and flags that several commands share.

/** A flag's parser. What it throws, yargs reports as wrong usage. */
export function wholeNumber(name: string, least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new Error(`--${name} is "${text}"; give a whole number from ${least} to ${most}`);
  };
}

export const LEVEL = {
  type: 'string',
  demandOption: true,
  describe: 'A file, a level id such as zombie/warehouse, or - for standard input',
} as const;

export const SEED = {
  type: 'string',
  requiresArg: true,
  coerce: wholeNumber('seed', 0, Number.MAX_SAFE_INTEGER),
  describe: 'The whole number that decides every roll',
} as const;

export const JSON_FLAG = { type: 'boolean', describe: 'Print JSON' } as const;

export const SCREEN_FLAGS = {
  theme: { type: 'string', requiresArg: true, global: false, describe: 'The theme, for this run only' },
  ascii: { type: 'boolean', global: false, describe: 'Draw with ASCII characters only' },
  plain: {
    type: 'boolean',
    global: false,
    describe: 'Lines in and words out, for screen readers and scripts',
  },
} as const;
