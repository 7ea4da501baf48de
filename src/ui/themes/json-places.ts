// JSON.parse keeps no places, so a file with something wrong is parsed again by a parser that does.
import { type ElementNode, type MemberNode, parse, type ValueNode } from '@humanwhocodes/momoa';
import type { Problem } from '../../core/problem.ts';

type Place = Omit<Problem, 'message'>;

/** Why JSON.parse refused this text. */
export function syntaxProblem(text: string): Problem {
  try {
    parse(text);
  } catch (error) {
    const { message, line, column } = error as Error & Place;
    const cause = message.replace(/( found)?\.? \(\d+:\d+\)$/, '');
    return { message: `this is not JSON: ${cause}; check the commas, quotes and brackets`, line, column };
  }
  return { message: 'this is not JSON: look for a tab or line break between quotes' };
}

/** Makes a function that finds where a path of keys and indexes leads, or as far along it as the text goes. */
export function placeFinder(text: string): (path: readonly string[]) => Place {
  let root: ValueNode;
  try {
    root = parse(text).body;
  } catch {
    // Nested too deeply for it.
    return () => ({});
  }
  return (path) => {
    let found: MemberNode | ElementNode | undefined;
    for (const key of path) found = childOf(found?.value ?? root, key) ?? found;
    return found ? { line: found.loc.start.line, column: found.loc.start.column } : {};
  };
}

function childOf(node: ValueNode, key: string): MemberNode | ElementNode | undefined {
  if (node.type === 'Array') return node.elements[Number(key)];
  if (node.type !== 'Object') return undefined;
  return node.members.findLast(({ name }) => name.type === 'String' && name.value === key);
}
