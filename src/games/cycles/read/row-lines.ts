import type { SourceLine } from '../../../core/level-source.ts';
import { isBlank } from '../../../core/level-source.ts';
import { accept, type Reading, refuse } from '../../../core/problem.ts';

const WRITE_DOTS = 'write the floor of empty rows as "."';

/**
 * Which of the lines below the size are rows. An empty line is a row, unless the stated height proves that
 * it is only spacing. Rows missing at the end are left out of the result.
 */
export function pickRowLines(
  sizeLine: SourceLine,
  below: readonly SourceLine[],
  height: number,
): Reading<readonly SourceLine[]> {
  const filled = below.flatMap((line, index) => (isBlank(line) ? [] : [index]));
  const span = (filled.at(-1) ?? -1) + 1;
  if (filled.length === height && evenlySpaced(filled)) return accept(below.filter((line) => !isBlank(line)));

  const everyOther = filled.length > 0 && filled.every((index) => index % 2 === 1) && span <= 2 * height;
  if (everyOther && below.length >= 2 * height) {
    if (span > height) return checkEnd(sizeLine, everySecond(below, height), height);
    return refuse(`the empty lines here could be rows or double spacing; ${WRITE_DOTS}`, {
      line: sizeLine.line,
    });
  }
  if (span <= height) return checkEnd(sizeLine, below.slice(0, height), height);

  if (filled.length > 1 && filled.length < height && evenlySpaced(filled) && span >= 2 * filled.length - 1) {
    return refuse(`${heightMismatch(height, filled.length)}, or ${WRITE_DOTS}`, { line: sizeLine.line });
  }
  const extra = below[filled.find((index) => index >= height) ?? height];
  const counting = filled.length < span ? ' (empty lines count as rows)' : '';
  return refuse(
    `this row is past the arena's height of ${height}${counting}; remove a row or correct the height`,
    {
      line: extra?.line,
    },
  );
}

function everySecond(lines: readonly SourceLine[], count: number): SourceLine[] {
  return lines.slice(0, 2 * count).filter((_, index) => index % 2 === 1);
}

function evenlySpaced(indexes: readonly number[]): boolean {
  const [first = 0, second = 0] = indexes;
  return indexes.every((index, place) => index === first + place * (second - first));
}

function heightMismatch(height: number, found: number): string {
  return `the height is ${height} but the arena has ${found} ${found === 1 ? 'row' : 'rows'}; add rows or correct the height`;
}

/** Editors drop empty lines from a file's end, but a drawn arena that stops short has lost a row. */
function checkEnd(
  sizeLine: SourceLine,
  rows: readonly SourceLine[],
  height: number,
): Reading<readonly SourceLine[]> {
  const written = rows.slice(0, rows.findLastIndex((row) => !isBlank(row)) + 1);
  const place = { line: sizeLine.line };
  const drawnInFull = written.length > 0 && written.every((row) => /[#█.]/.test(row.text));
  if (rows.length < height && drawnInFull) return refuse(heightMismatch(height, written.length), place);
  if (written.length === height || (rows.length >= height - 1 && !drawnInFull)) return accept(rows);
  const message = `the height is ${height} but nothing is drawn below row ${written.length}, so the rest is open floor; if that is meant, ${WRITE_DOTS}`;
  return accept(rows, [{ message, ...place }]);
}
