import type { NamedLevel } from '../../play/begin.ts';
import { identityOf } from '../../play/level.ts';
import type { ScoreRow } from '../../store/store.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import type { Binding, Page } from '../page.ts';
import { drawFootnote, drawFrame } from '../panes/frame.ts';
import { Menu } from '../panes/menu.ts';
import { drawScoreTable } from '../panes/score-table.ts';
import { isRemote } from '../services.ts';
import { storedReplayPage } from './replay.ts';

/** A server's leaderboard, or at home the player's own best. Assisted results follow, half as many. */
export function bestResults({ services }: App, identity: string, limit: number): ScoreRow[] {
  const { store, playerId } = services;
  return [{ limit }, { limit: Math.ceil(limit / 2), assisted: true }].flatMap((query) =>
    isRemote(services)
      ? store.scores.leaderboard(identity, query)
      : store.scores.ofPlayer(playerId, identity, query),
  );
}

/** A cursor over results, whose Enter shows the game. */
export function resultMenu(app: App, rows: readonly ScoreRow[]): Menu<{ label: string; gameId: number }> {
  const items = rows.map(({ gameId }) => ({ label: '', gameId }));
  return new Menu(items, ({ gameId }) => app.push(storedReplayPage(app, gameId)));
}

export class ScoresPage implements Page {
  private readonly app: App;
  private readonly named: NamedLevel;
  private readonly rows: readonly ScoreRow[];
  private readonly menu: ReturnType<typeof resultMenu>;

  constructor(app: App, named: NamedLevel) {
    this.app = app;
    this.named = named;
    this.rows = bestResults(app, identityOf(named.level), 10);
    this.menu = resultMenu(app, this.rows);
  }

  bindings(): readonly Binding[] {
    return this.rows.length > 0 ? this.menu.bindings(this.app.preferences, 'watch') : [];
  }

  draw(surface: Surface): void {
    const { skin, services } = this.app;
    const frame = surface.middle(80, 20);
    const inside = drawFrame(frame, skin, `Best results: ${this.named.title}`).inset(1, 1);
    if (this.rows.length === 0) {
      inside.centred(6, 'Nobody has won this level yet.', skin.pen.text);
      return;
    }
    drawScoreTable(inside, skin, this.named.level, this.rows, {
      named: isRemote(services),
      selected: this.menu.index,
    });
    if (this.rows.some((row) => row.assisted))
      drawFootnote(frame, 'a: assisted, and ranked apart', skin.pen.dim);
  }
}
