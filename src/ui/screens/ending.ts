import type { Outcome } from '../../core/game.ts';
import { phrase } from '../../core/phrase.ts';
import type { ScoreRow } from '../../store/store.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { dailyLine } from '../daily-attempt.ts';
import { captionOf } from '../keys/caption.ts';
import { playKeys } from '../keys/play-keys.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawArt } from '../panes/art.ts';
import { BIG_TEXT_HEIGHT, drawBigText } from '../panes/big-text.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { drawScoreTable } from '../panes/score-table.ts';
import { isRemote, savingTrouble } from '../services.ts';
import type { Sitting } from '../sitting.ts';
import { artLength } from '../themes/art.ts';
import type { Art } from '../themes/theme.ts';
import { replayPage } from './replay.ts';
import { bestResults } from './scores.ts';

const FRAME_MS = 160;

/** How a game ended, and what to do next. The art plays once, and any key skips it. */
export class EndingPage implements Page {
  private readonly app: App;
  private readonly sitting: Sitting;
  private readonly play: Page;
  private readonly outcome: Outcome;
  private readonly scores: readonly ScoreRow[];
  private readonly shareLine: string | null;
  private frame = 0;
  private stopAnimation = (): void => {};

  constructor(app: App, sitting: Sitting, play: Page) {
    const { match } = sitting;
    this.app = app;
    this.sitting = sitting;
    this.play = play;
    this.outcome = match.outcome as Outcome;
    this.scores = match.level.facts.ranked ? bestResults(app, match.setup.identity, 5) : [];
    const { daily } = match.setup;
    this.shareLine = daily && sitting.seats.length > 0 ? dailyLine(app.services, daily) : null;
    if (app.preferences.animation === 'on') this.animate();
    else this.skip();
  }

  onKey(): boolean {
    this.skip();
    return false;
  }

  dispose(): void {
    this.stopAnimation();
  }

  bindings(): readonly Binding[] {
    const { app, sitting } = this;
    const { match } = sitting;
    const { directions, shell } = playKeys(match.level, app.preferences, sitting.seats.length);
    // A key that was steering may still be held down, so it does nothing here.
    const taken = [...directions.map(({ key }) => key), shell.undo];
    const freed = (binding: Binding): Binding => ({
      ...binding,
      keys: binding.keys.map((key) => (taken.includes(key) ? `ctrl-${key}` : key)),
    });
    const [first, ...rest] = sitting.afterwards(this.play).map(freed);
    const undo = (): void => {
      app.pop();
      match.undo();
    };
    const replay = { ...match.setup, id: match.setup.level, level: match.level };
    const played = {
      seed: match.setup.seed,
      moves: match.moves,
      ending: match.ending,
      mayTakeOver: !sitting.trial,
    };
    const main = first && {
      ...first,
      keys: ['enter', ...first.keys],
      caption: ['enter', ...first.keys].map(captionOf).join('/'),
    };
    return [
      ...(main ? [main, ...rest] : []),
      ...(sitting.aids ? [bind(shell.undo, 'undo', undo)] : []),
      freed(bind('v', 'board', () => app.pop())),
      freed(bind('p', 'replay', () => app.push(replayPage(app, replay, played)))),
      bind('escape', sitting.trial ? 'edit' : (sitting.exit ?? 'menu'), () => app.pop(this.play)),
    ];
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const page = surface.middle(Math.min(surface.width, 100), Math.min(surface.height, 26));
    const good = this.art === skin.theme.art.win;
    drawBigText(page.region(1, 0), skin, this.headline(), good ? skin.pen.good : skin.pen.danger);
    const body = page.region(BIG_TEXT_HEIGHT + 1, 0);
    const artWidth = body.width - 42;
    drawArt(body.region(0, 0, artWidth), skin, this.art, this.frame);
    this.drawResult(drawFrame(body.region(0, artWidth), skin, this.sitting.match.setup.title));
  }

  private get art(): Art {
    const { status, winner } = this.outcome;
    const { seats } = this.sitting;
    const ours = winner === null || seats.length === 0 || seats.includes(winner);
    return this.app.skin.theme.art[status === 'won' && ours ? 'win' : 'loss'];
  }

  private headline(): string {
    const { status, winner } = this.outcome;
    const { seats } = this.sitting;
    const { say } = this.app.skin;
    if (winner === null) return say(phrase(`shell.${status}`));
    if (seats.length !== 1) return say(phrase('shell.seat-won', { seat: winner + 1 }));
    return say(phrase(seats.includes(winner) ? 'shell.won' : 'shell.lost'));
  }

  /** The summary speaks of seats, so this says who had them, unless one keyboard had them all. */
  private whoPlayed(): string | null {
    const { match, seats } = this.sitting;
    const { occupants } = match;
    if (seats.length === occupants.length) return null;
    if (occupants.length === 1) return `Played by ${occupants[0]?.name}.`;
    const nameOf = (name: string, seat: number): string =>
      `${seat + 1}: ${seats.includes(seat) ? 'you' : name}`;
    return `Player ${occupants.map(({ name }, seat) => nameOf(name, seat)).join(', ')}.`;
  }

  private drawResult(pane: Surface): void {
    const { skin, services } = this.app;
    const { match } = this.sitting;
    const inside = pane.inset(0, 1);
    const stars = this.outcome.score?.stars;
    const starLine = stars ? `${'* '.repeat(stars)}${'· '.repeat(3 - stars)} ${stars} of 3 stars` : null;
    const trouble = savingTrouble(services);
    const lines: [string | null | false, number][] = [
      [`${this.headline()}.`, skin.pen.heading],
      ...this.outcome.summary.map((said): [string, number] => [skin.say(said), skin.pen.text]),
      [this.whoPlayed(), skin.pen.text],
      ...(this.sitting.notices?.() ?? []).map((said): [string, number] => [said, skin.pen.text]),
      [starLine, skin.pen.prize],
      [match.assisted && this.outcome.score && 'Assisted, so ranked apart, as "a".', skin.pen.dim],
      [`Seed ${match.setup.seed}`, skin.pen.dim],
      [this.shareLine, skin.pen.accent],
      [trouble, skin.pen.danger],
    ];
    let row = 0;
    for (const [text, pen] of lines) if (text) row = drawParagraph(inside, row, text, pen);
    if (this.scores.length === 0) return;

    inside.text(row + 1, 0, 'Best results', skin.pen.text);
    const newest = Math.max(...this.scores.map(({ at }) => at));
    const { score } = this.outcome;
    const selected = this.scores.findIndex(
      ({ at, seed, turns, faults }) =>
        at === newest && seed === match.setup.seed && turns === score?.turns && faults === score.faults,
    );
    drawScoreTable(pane.region(row + 2, 0), skin, match.level, this.scores, {
      named: isRemote(services),
      selected,
    });
  }

  private animate(): void {
    if (this.frame + 1 >= artLength(this.art)) return;
    this.stopAnimation = this.app.after(FRAME_MS, () => {
      this.frame++;
      this.animate();
    });
  }

  private skip(): void {
    this.stopAnimation();
    this.frame = Number.POSITIVE_INFINITY;
  }
}
