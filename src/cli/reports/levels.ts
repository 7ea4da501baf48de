import { type LevelEntry, playable } from '../../play/library.ts';
import { jsonOf, tableLines, textOf } from '../print.ts';

export function levelsReport(entries: readonly LevelEntry[], json: boolean): string {
  const rows = playable(entries).map(({ id, title, level: { game, facts } }) => ({
    id,
    game: game.id,
    title,
    rules: facts.rules,
    par: facts.par,
  }));
  if (json) return jsonOf(rows);
  const cells = rows.map(({ id, title, rules, par }) => [id, title, rules, `${par ?? ''}`]);
  return textOf(tableLines([['Level', 'Title', 'Rules', 'Par'], ...cells]));
}
