import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { KeptWork, UnsavedWork, UnsavedWorkStore } from '../editor/files.ts';
import { listFiles } from './list-files.ts';
import { attempt, replaceFile, uniqueName } from './save-file.ts';

export function openUnsavedWork(folder: string): UnsavedWorkStore {
  return {
    newId: () => `${uniqueName()}.json`,
    keep(id, work) {
      // This runs at every change, so it does not wait for the disk.
      return attempt(() =>
        replaceFile(join(folder, id), JSON.stringify({ version: 1, ...work }), { flush: false }),
      );
    },
    drop(id) {
      // If this fails the work is offered once more, which loses nothing.
      attempt(() => rmSync(join(folder, id)));
    },
    list: () => listWork(folder),
  };
}

function schema(): v.GenericSchema<unknown, UnsavedWork> {
  const text = v.string();
  const lines = v.array(v.object({ key: v.nullable(text), lead: text, value: text, rest: text }));
  const rows = v.pipe(
    v.array(v.pipe(text, v.nonEmpty())),
    v.check((all) => new Set(all.map((row) => row.length)).size === 1),
  );
  const comments = v.array(v.object({ at: v.number(), text, beside: v.boolean() }));
  return v.object({
    game: text,
    document: v.object({ rows, above: lines, comments, below: lines }),
    file: v.nullable(text),
    textOnDisk: v.nullable(text),
    at: v.number(),
  });
}

/** A file that cannot be understood is left alone. */
function listWork(folder: string): KeptWork[] {
  const all = listFiles(folder).flatMap((id) => {
    try {
      return [{ ...v.parse(schema(), JSON.parse(readFileSync(join(folder, id), 'utf8'))), id }];
    } catch {
      return [];
    }
  });
  return all.sort((a, b) => b.at - a.at);
}
