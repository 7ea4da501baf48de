// What the editor has not saved yet, kept in a folder of its own so that it outlives the process.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Sheet } from '../editor/sheet.ts';
import { listFiles } from './files.ts';
import { replaceFile } from './save-file.ts';

export interface UnsavedWork {
  readonly game: string;
  readonly sheet: Sheet;
  /** Where it is to be saved; null until that is known. */
  readonly file: string | null;
  /** What that file held when it was last read or written; null if there was none. */
  readonly base: string | null;
  /** When it was last changed. */
  readonly at: number;
}

export interface KeptWork extends UnsavedWork {
  readonly id: string;
}

function schema(): v.GenericSchema<unknown, UnsavedWork> {
  const text = v.string();
  const lines = v.array(v.object({ key: v.nullable(text), lead: text, value: text, rest: text }));
  const rows = v.pipe(
    v.array(v.pipe(text, v.nonEmpty())),
    v.check((all) => new Set(all.map((row) => row.length)).size === 1),
  );
  const asides = v.array(v.object({ at: v.number(), text, beside: v.boolean() }));
  return v.object({
    game: text,
    sheet: v.object({ rows, above: lines, asides, below: lines }),
    file: v.nullable(text),
    base: v.nullable(text),
    at: v.number(),
  });
}

/** Each open level has an id of its own, so two editors never write one file. */
export function newWorkId(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2)}.json`;
}

/** Runs at every change, so it does not wait for the disk. */
export function keepWork(folder: string, id: string, work: UnsavedWork): void {
  replaceFile(join(folder, id), JSON.stringify({ version: 1, ...work }), { flush: false });
}

export function dropWork(folder: string, id: string): void {
  try {
    rmSync(join(folder, id));
  } catch {
    // It was never written, or will be offered once more. Neither loses anything.
  }
}

/** Newest first. A file that cannot be understood is left alone. */
export function listWork(folder: string): KeptWork[] {
  const all = listFiles(folder).flatMap((id) => {
    try {
      return [{ ...v.parse(schema(), JSON.parse(readFileSync(join(folder, id), 'utf8'))), id }];
    } catch {
      return [];
    }
  });
  return all.sort((a, b) => b.at - a.at);
}
