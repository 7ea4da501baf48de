/** Flags that people also type before the command. */
const LEADING_FLAG = /^(-h|--(help|ascii|plain|json|theme(=.*)?))$/;

/** yargs knows a command's flags only after its name, and would take that name for a flag's value. */
export function withCommandFirst(args: readonly string[]): readonly string[] {
  let index = 0;
  while (LEADING_FLAG.test(args[index] ?? '')) index += args[index] === '--theme' ? 2 : 1;
  const word = args[index];
  return word === undefined || word.startsWith('-') ? args : [word, ...args.toSpliced(index, 1)];
}
