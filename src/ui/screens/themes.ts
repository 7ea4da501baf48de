import { phrase } from '../../core/phrase.ts';
import { formatProblem, type Reading } from '../../core/problem.ts';
import { playable } from '../../play/library.ts';
import { Timeline } from '../../play/timeline.ts';
import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import type { Binding, Page } from '../page.ts';
import { drawArt } from '../panes/art.ts';
import { BoardPane } from '../panes/board.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { drawLegend, layOutLegend, legendHeight } from '../panes/legend.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import type { Theme } from '../themes/theme.ts';

interface ThemeItem extends MenuItem {
  readonly name: string;
  readonly reading: Reading<Theme>;
}

/** Chooses a theme. The whole screen wears the selected one, so the choice is seen before it is made. */
export class ThemesPage implements Page {
  private readonly app: App;
  private readonly menu: Menu<ThemeItem>;
  private readonly sample: Timeline | null;
  private readonly board = new BoardPane(true);

  /** `game` is the one being played, which then serves as the sample. */
  constructor(app: App, game?: Timeline) {
    const { themes, library } = app.services;
    const items = themes.list().map(({ name, reading }) => ({
      name,
      reading,
      label: name,
      detail: reading.ok ? '' : 'broken',
    }));
    const level = game ? undefined : playable([library.find('zombie/warehouse') ?? []].flat())[0]?.level;
    this.app = app;
    this.sample = game ?? (level ? new Timeline(level, 1) : null);
    this.menu = new Menu<ThemeItem>(items, ({ name, reading }) => {
      if (!reading.ok) return;
      app.prefer({ theme: name });
      app.pop();
    });
    this.menu.select(({ name }) => name === app.preferences.theme);
  }

  get theme(): string | undefined {
    const { selected } = this.menu;
    return selected?.reading.ok ? selected.name : undefined;
  }

  bindings(): readonly Binding[] {
    return this.menu.bindings(this.app.preferences, 'use');
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin, services } = this.app;
    const list = drawFrame(surface.region(0, 0, 26, surface.height - 11), skin, 'Themes');
    this.menu.draw(list, skin);
    drawArt(drawFrame(surface.region(surface.height - 11, 0, 26), skin), skin, skin.theme.art.menu);

    const right = surface.region(0, 26);
    const about = drawFrame(right.region(right.height - 6, 0), skin).inset(0, 1);
    const { selected } = this.menu;
    if (selected && !selected.reading.ok) {
      const broken = drawFrame(right.region(0, 0, right.width, right.height - 6), skin, 'Broken').inset(1, 1);
      const problem = selected.reading.errors[0] ?? { message: '' };
      drawParagraph(broken, 0, formatProblem(`${selected.name}.json`, problem), skin.pen.danger);
    } else if (this.sample) {
      const { game, level } = this.sample.level;
      const picture = game.view.picture(this.sample.now.state, { seat: null, draft: null, hint: null });
      this.board.draw(
        right.region(0, 0, right.width, right.height - 6),
        skin,
        skin.say(phrase(`${game.id}.name`)),
        picture,
      );
      const legend = layOutLegend(skin, game.view.legend(level), about.width);
      const row = drawParagraph(about, 0, skin.theme.about, skin.pen.text);
      drawLegend(about.region(row, 0), skin, legend);
      const last = Math.max(3, row + legendHeight(legend));
      if (services.folders) about.text(last, 0, `Your own: ${services.folders.themes}`, skin.pen.dim);
    }
  }
}
