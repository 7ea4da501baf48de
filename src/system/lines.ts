import { LIMITS } from '../core/limits.ts';

/** The lines of a stream, whichever way they end. A line past the limit for a whole file is cut there. */
export async function* linesOf(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const utf8 = new TextDecoder('utf-8');
  let unfinished = '';
  let afterReturn = false;
  for await (const bytes of stream) {
    const text = utf8.decode(bytes, { stream: true });
    // A CR LF may be split between two reads.
    const rest = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    const lines = rest.split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    lines[0] = (unfinished + lines[0]).slice(0, LIMITS.fileBytes);
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
