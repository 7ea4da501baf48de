import { clamp } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import { accept, formatProblem, type Reading, refuse } from '../../core/problem.ts';
import { isEditable } from '../../editor/document.ts';
import { type EditorFiles, nameOf } from '../../editor/files.ts';
import { titleOfName } from '../../play/begin.ts';
import { playable } from '../../play/library.ts';
import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import type { Binding, Page } from '../page.ts';
import { BoardPane } from '../panes/board.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import { pictureOf } from './canvas.ts';
import { EditorPage } from './editor-page.ts';
import { helpKey } from './help-page.ts';
import { type BlankFile, describeAge, firstEditorPage, openNew, openText, recoveries } from './open.ts';
import { type LevelToEdit, titleOf } from './session.ts';

const ABOUT_HEIGHT = 5;

interface Start extends MenuItem {
  readonly about: string;
  open(): Reading<LevelToEdit>;
}

/** What to edit. Given a blank file, it offers only what that file could start as. */
export class StartPage implements Page {
  private readonly app: App;
  private readonly files: EditorFiles;
  private readonly blank: BlankFile | undefined;
  private readonly menu = new Menu<Start>([], (start) => this.begin(start));

  constructor(app: App, files: EditorFiles, blank?: BlankFile) {
    this.files = files;
    this.app = app;
    this.blank = blank;
  }

  onShow(): void {
    const { menu, blank } = this;
    const before = menu.selected;
    menu.items = blank
      ? [...this.newLevels(), ...this.copies()]
      : [...this.unsavedWork(), ...this.newLevels(), ...this.ownLevels(), ...this.copies()];
    menu.select(({ label, group }) => label === before?.label && group === before.group);
  }

  bindings(): readonly Binding[] {
    const { app } = this;
    return [...this.menu.bindings(app.preferences, 'edit'), helpKey(app)];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const list = surface.region(0, 0, clamp(surface.width - 70, 26, 36));
    const title = this.blank?.file ? `New: ${nameOf(this.blank.file)}` : 'Level editor';
    this.menu.draw(drawFrame(list, skin, title), skin);
    const start = this.menu.selected;
    if (!start) return;
    const board = surface.region(0, list.width, surface.width, surface.height - ABOUT_HEIGHT);
    const about = drawFrame(surface.region(board.height, list.width), skin).inset(0, 1);
    drawParagraph(about, 0, start.about, skin.pen.text);
    const level = start.open();
    if (level.ok) {
      const { game, document } = level.value;
      new BoardPane(true).draw(board, skin, start.label, pictureOf(game, document.rows, { row: 0, col: 0 }));
      return;
    }
    const why = level.errors.map((problem) => formatProblem(start.label, problem)).join(' ');
    drawParagraph(drawFrame(board, skin, 'This needs a text editor').inset(1, 2), 0, why, skin.pen.danger);
  }

  private begin(start: Start): void {
    const { app, files, blank } = this;
    const level = start.open();
    if (!level.ok) return;
    // Once the file has a board, coming back here would offer to start it again.
    if (blank) app.replace(new EditorPage(app, files, { ...level.value, ...blank }), this);
    else app.push(firstEditorPage(app, files, level.value));
  }

  private unsavedWork(): Start[] {
    const { services } = this.app;
    return recoveries(services, this.files).map((work) => ({
      group: 'Unsaved work',
      label: titleOf(work),
      about: `Go on from where you were ${describeAge(work, services.now())}. ${work.file ?? ''}`,
      open: () => accept(work),
    }));
  }

  private newLevels(): Start[] {
    const { services, skin } = this.app;
    return services.games.filter(isEditable).map((game) => ({
      group: 'New',
      label: skin.say(phrase(`${game.id}.name`)),
      about: 'A small level that plays as it is. Paint it, resize it and make it yours.',
      open: () => accept(openNew(game)),
    }));
  }

  private ownLevels(): Start[] {
    const { app, files } = this;
    return files.own().map((file) => {
      const open = (): Reading<LevelToEdit> => {
        const text = files.read(file) ?? refuse('it is no longer there');
        return text.ok ? openText(app.services, text.value, file) : text;
      };
      const level = open();
      return {
        group: 'Your levels',
        label: level.ok ? titleOf(level.value) : titleOfName(file),
        about: file,
        open,
      };
    });
  }

  private copies(): Start[] {
    const { services, skin } = this.app;
    return services.games.filter(isEditable).flatMap((game) => {
      const shipped = playable(services.library.list(game.id)).filter(({ id }) =>
        id.startsWith(`${game.id}/`),
      );
      return shipped.map(({ id, title, level }) => ({
        group: `Copy: ${skin.say(phrase(`${game.id}.name`))}`,
        label: title,
        about: `Start from a copy of ${id}. The original stays as it is.`,
        open: () => openText(services, level.text, null),
      }));
    });
  }
}
