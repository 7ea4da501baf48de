/** Rewrites one line on a terminal, and is silent elsewhere. Empty text clears the line. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}
