import { capitalise, phrase } from '../../core/phrase.ts';
import type { LoadedLevel } from '../../play/level.ts';
import { playable } from '../../play/library.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { menuKeys } from '../keys/directions.ts';
import { type PlayKeys, playKeys } from '../keys/play-keys.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { drawKeyDiagram, KEY_DIAGRAM_HEIGHT } from '../panes/key-diagram.ts';
import { drawLegend, layOutLegend, legendHeight } from '../panes/legend.ts';
import { isRemote } from '../services.ts';

/** The rules on one screen: of the level being played, or from a menu, of each rule set in turn. */
export class HelpPage implements Page {
  private readonly app: App;
  private readonly levels: readonly LoadedLevel[];
  private readonly keys: PlayKeys | undefined;
  private index = 0;

  constructor(app: App, level?: LoadedLevel, keys?: PlayKeys) {
    this.app = app;
    this.keys = keys;
    this.levels = level ? [level] : oneOfEachRuleSet(app);
  }

  bindings(): readonly Binding[] {
    const { app, levels } = this;
    const turn = (by: number) => (): void => {
      this.index = (this.index + by + levels.length) % levels.length;
    };
    const paging = [
      { ...bind(menuKeys(6, app.preferences), 'other rules', turn(1)), caption: '←→' },
      bind(menuKeys(4, app.preferences), null, turn(-1)),
    ];
    return [...(levels.length > 1 ? paging : []), bind(['escape', '?', 'enter'], 'back', () => app.pop())];
  }

  draw(surface: Surface): void {
    const { skin, preferences } = this.app;
    const loaded = this.levels[this.index];
    if (!loaded) return;
    const { game, level, facts } = loaded;
    const title = `Help: ${skin.say(phrase(`${game.id}.name`))}, ${capitalise(facts.rules)} rules`;
    const inside = drawFrame(surface.middle(80, 30), skin, title).inset(0, 2);
    const keysTop = inside.height - KEY_DIAGRAM_HEIGHT;
    const legend = layOutLegend(skin, game.view.legend(level), inside.width);
    const paragraphs = game.view.help(level).map(skin.say);

    // Gaps between paragraphs, if there is room for them all.
    const nowhere = inside.region(0, 0, inside.width, 0);
    const textHeight = paragraphs.reduce((row, text) => drawParagraph(nowhere, row, text, 0), 0);
    const gap = textHeight + paragraphs.length + legendHeight(legend) < keysTop ? 1 : 0;
    const end = paragraphs.reduce((row, text) => drawParagraph(inside, row, text, skin.pen.text) + gap, 0);
    drawLegend(inside.region(end + 1 - gap, 0, inside.width, keysTop - end - 1 + gap), skin, legend);

    const keys = this.keys ?? playKeys(loaded, preferences, 1);
    drawKeyDiagram(inside.region(keysTop, 0, 21), skin, keys);
    const sentences = [
      keys.steering.digits ? 'These keys move, as does the numpad.' : 'Arrows point, and digits choose.',
      keys.steering.wait && '5, . and Space wait.',
      'Every move is saved. Ctrl-C leaves,',
      isRemote(this.app.services) ? 'and Ctrl-L redraws.' : 'Ctrl-L redraws and Ctrl-Z suspends.',
    ];
    drawParagraph(inside.region(keysTop, 25), 0, sentences.filter(Boolean).join(' '), skin.pen.dim);
  }
}

function oneOfEachRuleSet(app: App): LoadedLevel[] {
  const first = new Map<string, LoadedLevel>();
  for (const { level } of playable(app.services.library.list())) {
    const key = `${level.game.id} ${level.facts.rules}`;
    if (!first.has(key)) first.set(key, level);
  }
  return [...first.values()];
}
