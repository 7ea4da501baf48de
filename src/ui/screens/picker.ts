import type { Game } from '../../core/game.ts';
import { clamp } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import { formatProblem } from '../../core/problem.ts';
import { type NamedLevel, titleOfName } from '../../play/begin.ts';
import { identityOf } from '../../play/level.ts';
import type { LevelEntry } from '../../play/library.ts';
import type { GameSummary, LevelBest } from '../../store/store.ts';
import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { menuKeys } from '../keys/directions.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFootnote, drawFrame, drawParagraph } from '../panes/frame.ts';
import { drawLevelPreview } from '../panes/level-preview.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import { starsOf } from '../panes/score-table.ts';
import { storedGamePage } from '../start.ts';
import { GeneratingPage } from './generating.ts';
import { bindHelp } from './help.ts';
import { firstPageOf } from './opponent.ts';
import { ScoresPage } from './scores.ts';

interface LevelItem extends MenuItem {
  /** Null for Random. */
  readonly entry: LevelEntry | null;
  readonly best: LevelBest | null;
  /** The id of the newest unfinished game of it. */
  readonly begun?: number;
}

const LIST_WIDTH = 26;

const HELP = {
  title: 'choosing a level',
  paragraphs: [
    'Nothing is locked. "next" marks the first level that you have not won, and "begun" one with a game to continue.',
    'A level with a par gives stars: one for a win, two if {unbitten}, and three if also within par.',
    'Random, at the end of the list, makes a new level each time.',
  ],
};

/** One game's levels by pack, with a preview of the selected one. */
export class PickerPage implements Page {
  private readonly app: App;
  private readonly game: Game;
  private readonly menu = new Menu<LevelItem>([], (item) => this.open(item));
  private difficulty = 2;
  private suggested: LevelItem | undefined;

  constructor(app: App, game: Game) {
    this.app = app;
    this.game = game;
  }

  onShow(): void {
    const { menu } = this;
    const before = menu.selected;
    const suggestedBefore = this.suggested?.entry?.id;
    const { library, store, playerId } = this.app.services;
    const unfinished = store.games.history(playerId).filter(({ status }) => status === 'playing');
    const items = library.list(this.game.id).map((entry) => this.itemOf(entry, unfinished));
    const random: LevelItem = { label: 'Random', group: 'Without end', entry: null, best: null };
    this.suggested = items.find(
      ({ entry, best }) => entry?.reading.ok && entry.reading.value.level.facts.ranked && !best,
    );
    menu.items = [...items, ...(this.game.generate ? [random] : [])].map((item) =>
      item === this.suggested && !item.begun ? { ...item, detail: 'next' } : item,
    );
    // Whoever was following the suggestions goes on following them.
    const follows = !before || (before.entry?.id === suggestedBefore && this.suggested !== undefined);
    const wanted = follows ? (this.suggested ?? items[0]) : before;
    menu.select(({ entry }) => entry?.id === wanted?.entry?.id);
  }

  bindings(): readonly Binding[] {
    const { app, menu, named } = this;
    const begun = menu.selected?.begun;
    const harder = (by: number) => (): void => {
      this.difficulty = clamp(this.difficulty + by, 1, 5);
    };
    const difficulty = [
      { ...bind(menuKeys(6, app.preferences), 'difficulty', harder(1)), caption: '←→' },
      bind(menuKeys(4, app.preferences), null, harder(-1)),
    ];
    return [
      ...menu.bindings(app.preferences, 'play'),
      ...(begun ? [bind('c', 'continue', () => app.push(storedGamePage(app, begun)))] : []),
      bind('tab', 'next pack', () => menu.nextGroup()),
      ...(menu.selected?.entry === null ? difficulty : []),
      ...(named?.level.facts.ranked ? [bind('s', 'scores', () => app.push(new ScoresPage(app, named)))] : []),
      bindHelp(app, { ...HELP, level: named?.level }),
    ];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const { menu, named } = this;
    const listWidth = clamp(surface.width - 70, LIST_WIDTH, 36);
    const list = surface.region(0, 0, listWidth);
    menu.draw(drawFrame(list, skin, skin.say(phrase(`${this.game.id}.name`))), skin);
    drawFootnote(list, this.starCount(), skin.pen.prize);
    const right = surface.region(0, listWidth);
    if (named) drawLevelPreview(right, skin, named, menu.selected?.best ?? null);
    else if (menu.selected?.entry) this.drawBroken(right, menu.selected.entry);
    else this.drawRandom(right);
  }

  private get named(): NamedLevel | undefined {
    const reading = this.menu.selected?.entry?.reading;
    return reading?.ok ? reading.value : undefined;
  }

  private itemOf(entry: LevelEntry, unfinished: readonly GameSummary[]): LevelItem {
    const { store, playerId } = this.app.services;
    const { reading, pack: group } = entry;
    if (!reading.ok) return { label: titleOfName(entry.id), detail: 'broken', group, entry, best: null };
    const best = store.scores.best(playerId, identityOf(reading.value.level));
    const newest = unfinished.find(({ level }) => level === entry.id);
    const begun = newest && newest.id > (best?.result.gameId ?? 0) ? newest.id : undefined;
    const result = best && (starsOf(best.stars) || 'won');
    return {
      label: reading.value.title,
      detail: result ?? (begun ? 'begun' : ''),
      group,
      entry,
      best,
      begun,
    };
  }

  private starCount(): string {
    const starred = this.menu.items.filter(
      ({ entry }) => entry?.reading.ok && entry.reading.value.level.facts.par,
    );
    const earned = starred.reduce((sum, { best }) => sum + (best?.stars ?? 0), 0);
    return starred.length > 0 ? `${earned} of ${starred.length * 3} stars` : '';
  }

  private open({ entry }: LevelItem): void {
    const { app, game, difficulty } = this;
    if (entry?.reading.ok) app.push(firstPageOf(app, entry.reading.value));
    if (entry) return;
    const request = { seed: app.services.drawSeed(), difficulty };
    const job = { kind: 'generate', game: game.id, request } as const;
    app.push(new GeneratingPage(app, `${game.id}/random`, job, (named) => firstPageOf(app, named)));
  }

  private drawBroken(surface: Surface, { id, reading }: LevelEntry): void {
    const { skin } = this.app;
    const inside = drawFrame(surface, skin, 'This level is broken').inset(1, 2);
    const problems = reading.ok ? [] : reading.errors;
    problems.reduce(
      (row, problem) => drawParagraph(inside, row, formatProblem(id, problem), skin.pen.danger) + 1,
      0,
    );
  }

  private drawRandom(surface: Surface): void {
    const { skin, services } = this.app;
    const inside = drawFrame(surface, skin, 'Random').inset(1, 2);
    const row = drawParagraph(inside, 0, 'A new level each time, made while you wait.', skin.pen.text) + 1;
    const bar = '██ '.repeat(this.difficulty) + '░░ '.repeat(5 - this.difficulty);
    inside.text(row, 0, `Difficulty  ◄ ${bar}►  ${this.difficulty} of 5`, skin.pen.accent);
    if (!services.folders) return;
    drawParagraph(inside, row + 3, `Levels of your own go in ${services.folders.levels}`, skin.pen.dim);
  }
}
