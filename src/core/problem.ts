import { truncate } from './text.ts';

/** Something wrong with a file. The message says what, and how to mend it. Places count from 1. */
export interface Problem {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Refusal {
  readonly ok: false;
  readonly errors: readonly Problem[];
}

/** Bad input is a returned value, never an exception. */
export type Reading<T> =
  { readonly ok: true; readonly value: T; readonly warnings: readonly Problem[] } | Refusal;

export function accept<T>(value: T, warnings: readonly Problem[] = []): Reading<T> {
  return { ok: true, value, warnings };
}

export function refuse(message: string, place: Omit<Problem, 'message'> = {}): Refusal {
  return { ok: false, errors: [{ message, line: place.line, column: place.column }] };
}

/** A file's own words in a message, cut short if they are long. */
export function quoted(text: string, width = 40): string {
  return `"${truncate(text.trim(), width)}"`;
}

/** `FILE:LINE:COLUMN: message`, less the parts that are not known. */
export function formatProblem(file: string, problem: Problem): string {
  const place = [file, problem.line, problem.column].filter((part) => part !== undefined);
  return `${place.join(':')}: ${problem.message}`;
}
