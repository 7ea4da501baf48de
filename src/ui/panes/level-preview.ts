import { capitalise } from '../../core/phrase.ts';
import type { NamedLevel } from '../../play/begin.ts';
import type { LevelBest } from '../../store/store.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';
import { BoardPane } from './board.ts';
import { drawFootnote, drawFrame, drawParagraph } from './frame.ts';
import { describeResult } from './score-table.ts';

const ABOUT_HEIGHT = 6;

/** A level's opening position, its note, and the player's best result on it. */
export function drawLevelPreview(
  surface: Surface,
  skin: Skin,
  named: NamedLevel,
  best: LevelBest | null,
): void {
  const { game, level, facts, seed, note, author } = named.level;
  const picture = game.view.picture(game.rules.start(level, seed ?? 1), {
    seat: null,
    draft: null,
    hint: null,
  });
  const board = surface.region(0, 0, surface.width, surface.height - ABOUT_HEIGHT);
  new BoardPane(true).draw(board, skin, named.title, picture);
  const details = [
    picture.kind === 'grid' && `${picture.width}×${picture.height}`,
    facts.seats > 1 && `${facts.seats} players`,
    facts.par !== null && `par ${facts.par}`,
  ];
  drawFootnote(board, details.filter(Boolean).join(', '), skin.pen.dim);

  const heading = `${capitalise(facts.rules)} rules${author ? `, by ${author}` : ''}`;
  const about = drawFrame(surface.region(board.height, 0), skin, heading).inset(0, 1);
  const lastRow = about.height - 1;
  drawParagraph(
    about.region(0, 0, about.width, lastRow + (best ? 0 : 1)),
    0,
    skin.fill(note ?? ''),
    skin.pen.text,
  );
  if (!best) return;
  const result = describeResult(skin, named.level, best.result);
  about.text(lastRow, 0, `Best: ${result}, seed ${best.result.seed}`, skin.pen.prize);
}
