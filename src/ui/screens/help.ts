import { capitalise, phrase } from '../../core/phrase.ts';
import { inert, wrap } from '../../core/text.ts';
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

const TEXT_WIDTH = 74;

/** The rules on one screen: of the level being played, or from a menu, of each rule set in turn. */
export class HelpPage implements Page {
  private readonly app: App;
  private readonly levels: readonly LoadedLevel[];
  private readonly keys: PlayKeys | null | undefined;
  private index = 0;

  /** `keys` is null where nobody is moving, as in a replay. */
  constructor(app: App, level?: LoadedLevel, keys?: PlayKeys | null) {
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
    const legend = layOutLegend(skin, game.view.legend(level), TEXT_WIDTH);
    const paragraphs = game.view.help(level).map((said) => wrap(inert(skin.say(said)), TEXT_WIDTH));
    const keysHeight = this.keys === null ? 0 : KEY_DIAGRAM_HEIGHT;
    const needed = paragraphs.flat().length + legendHeight(legend) + keysHeight + 2;
    // Gaps between paragraphs and round the text, as far as there is room for them.
    const spare = surface.height - needed;
    const gap = spare > paragraphs.length ? 1 : 0;
    const margin = spare > paragraphs.length + 2 ? 1 : 0;
    const lines = paragraphs.flatMap((paragraph) => (gap ? [...paragraph, ''] : paragraph));
    const height = needed + (gap ? paragraphs.length + 1 : 2) + 2 * margin;
    const inside = drawFrame(surface.middle(80, height), skin, title).inset(margin, 2);
    const keysTop = inside.height - keysHeight;
    for (const [row, line] of lines.entries()) inside.text(row, 0, line, skin.pen.text);
    const legendTop = Math.min(lines.length + 1 - gap, keysTop - legendHeight(legend));
    drawLegend(inside.region(Math.max(lines.length, legendTop), 0), skin, legend);

    if (this.keys === null) return;
    const keys = this.keys ?? playKeys(loaded, preferences, 1);
    drawKeyDiagram(inside.region(keysTop, 0, 21), skin, keys);
    const sentences = [
      keys.steering.digits
        ? 'These keys move, as does the numpad.'
        : 'Digits move at once. Or point with the arrows, then press Enter.',
      keys.steering.wait && '5, . and Space wait.',
      'Games save themselves. Ctrl-C leaves,',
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
