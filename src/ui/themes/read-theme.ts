import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { INKS } from '../../core/picture.ts';
import { accept, type Problem, type Reading, refuse } from '../../core/problem.ts';
import { nearestWord } from '../../core/suggest.ts';
import { inert, textWidth } from '../../core/text.ts';
import { completeTheme, DEFAULT_THEME } from './built-in.ts';
import { BASIC_COLOURS } from './colour.ts';
import { vocabularyOf } from './skin.ts';
import type { Theme, ThemeFile } from './theme.ts';

const ART = { frames: 24, rows: 16, columns: 38 };

/** Reads a player's theme file. Words and roles that no game has are only warned of. */
export function readTheme(name: string, text: string, games: readonly Game[]): Reading<Theme> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const at = /position (\d+)/.exec(message)?.[1];
    const cause = message.replace(/ (in JSON )?at position.*|, .*is not valid JSON$/s, '');
    return refuse(`this is not JSON: ${cause}`, at === undefined ? {} : placeAt(text, Number(at)));
  }
  const parsed = v.safeParse(themeSchema(), json);
  if (!parsed.success) {
    const errors = parsed.issues.map((issue) => {
      const path = issue.path?.map(({ key }) => String(key)) ?? [];
      return problemAt(text, path, issue.message);
    });
    return { ok: false, errors };
  }
  return accept(completeTheme(name, parsed.output), unknownKeys(text, parsed.output, games));
}

function themeSchema(): v.GenericSchema<unknown, ThemeFile> {
  const words = v.pipe(
    v.string('write text in double quotes'),
    v.maxLength(400, 'use at most 400 characters'),
  );
  const hex = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, 'write a colour as "#rrggbb"'));
  const basic = v.picklist(BASIC_COLOURS, `use one of ${BASIC_COLOURS.join(', ')}`);
  const colour = v.union([hex, v.strictTuple([hex, basic])], 'write "#rrggbb", or ["#rrggbb", "green"]');
  const ink = v.picklist(INKS, `use one of ${INKS.join(', ')}`);
  const isGlyph = (text: string): boolean =>
    inert(text) === text && textWidth(text) === text.length && [1, 2].includes(text.length);
  const role = only({
    glyph: v.pipe(words, v.check(isGlyph, 'use one or two narrow characters, and no emoji')),
    ascii: v.pipe(words, v.regex(/^[ -~]{1,2}$/, 'use one or two ASCII characters')),
    ink,
    bold: v.boolean('write true or false'),
  });
  const row = v.pipe(words, v.maxLength(ART.columns, `use at most ${ART.columns} columns`));
  const frame = v.pipe(
    v.array(row, 'write a list of rows'),
    v.maxLength(ART.rows, `use at most ${ART.rows} rows`),
  );
  const frames = v.pipe(v.array(frame), v.maxLength(ART.frames, `use at most ${ART.frames} frames`));
  const art = v.strictObject({ ink, frames }, 'give just "ink" and "frames"');
  return only({
    title: words,
    about: words,
    colours: only(Object.fromEntries(['background', ...INKS].map((name) => [name, colour]))),
    roles: v.record(v.string(), role, 'write an object'),
    names: v.record(v.string(), words, 'write an object'),
    messages: v.record(v.string(), words, 'write an object'),
    art: only({ menu: art, win: art, loss: art }),
  }) as v.GenericSchema<unknown, ThemeFile>;
}

/** An object with any of these fields, and no others. */
function only(fields: Record<string, v.GenericSchema>): v.GenericSchema {
  const optional = Object.entries(fields).map(([name, schema]) => [name, v.exactOptional(schema)]);
  return v.strictObject(Object.fromEntries(optional), `expected only ${Object.keys(fields).join(', ')}`);
}

function unknownKeys(text: string, file: ThemeFile, games: readonly Game[]): Problem[] {
  const known = {
    ...vocabularyOf(DEFAULT_THEME, games),
    roles: Object.assign({}, ...games.map((g) => g.look.roles)),
  };
  return (['roles', 'names', 'messages'] as const).flatMap((section) => {
    const keys = Object.keys(known[section]);
    const unknown = Object.keys(file[section] ?? {}).filter((key) => !keys.includes(key));
    return unknown.map((key) => {
      const meant = nearestWord(key, keys);
      return problemAt(text, [section, key], `no game uses this${meant ? `; did you mean "${meant}"?` : ''}`);
    });
  });
}

/** JSON.parse keeps no places, so the keys are looked for in the text, each after the one before. */
function problemAt(text: string, path: readonly string[], message: string): Problem {
  let offset = -1;
  for (const key of path) offset = Math.max(offset, text.indexOf(JSON.stringify(key), offset + 1));
  return offset < 0 ? { message } : { message: `${path.join('.')}: ${message}`, ...placeAt(text, offset) };
}

function placeAt(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
