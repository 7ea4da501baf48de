import { formatProblem, refuse } from '../../core/problem.ts';
import { nameOf } from '../../editor/files.ts';
import { readSheet } from '../../editor/read-sheet.ts';
import { type Sheet, settingOf, withSetting } from '../../editor/sheet.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { MessagePage } from '../screens/message.ts';
import { PromptPage } from '../screens/prompt.ts';
import { type Desk, titleOf } from './desk.ts';
import { type Answer, QuestionPage } from './question-page.ts';
import type { Remark } from './reviewer.ts';

const LONGEST_PATH = 400;

/** The questions on the way to a saved level. Each path calls its `then` only once the file is written. */
export class Saving {
  private readonly app: App;
  private readonly desk: Desk;
  private readonly editor: Page;
  private readonly tell: (remark: Remark) => void;

  constructor(app: App, desk: Desk, editor: Page, tell: (remark: Remark) => void) {
    this.app = app;
    this.desk = desk;
    this.editor = editor;
    this.tell = tell;
  }

  save(then = (): void => {}): void {
    const { file } = this.desk;
    if (file === null) this.saveAs(then);
    else if (this.desk.hasChangedOnDisk) this.askWhoseWins(file, then);
    else this.overwrite(file, then);
  }

  saveAs(then = (): void => {}): void {
    const { app, desk } = this;
    const submit = (answer: string): string | null => {
      if (answer === '') return 'Type a name for the level.';
      const { file, isPath } = desk.files.fileFor(answer);
      const taken = desk.files.read(file) !== null && (file !== desk.file || desk.hasChangedOnDisk);
      if (taken) return `${nameOf(file)} is there already. Choose another name.`;
      const failure = this.write(file, isPath ? desk.sheet : withSetting(desk.sheet, 'title', answer));
      if (failure === null) then();
      return failure;
    };
    const question =
      'Name the level, and it joins your levels in the picker. Or give a path, such as ./maze.txt';
    const value = settingOf(desk.sheet, 'title');
    app.push(new PromptPage(app, { title: 'Save as', question, value, longest: LONGEST_PATH, submit }));
  }

  leave(): void {
    const { app, desk } = this;
    const close = (): void => app.pop(this.editor);
    const discard = (): void => {
      desk.discard();
      close();
    };
    if (!desk.isUnsaved) close();
    else {
      this.ask('Unsaved changes', `${titleOf(desk)} has changes that are not saved.`, [
        { key: 'w', label: 'Save', run: () => this.save(close) },
        { key: 'k', label: 'Keep them for later, unsaved', run: close },
        { key: 'd', label: 'Discard them', run: discard },
      ]);
    }
  }

  private askWhoseWins(file: string, then: () => void): void {
    const text = `Something else has changed ${file} since you opened or saved it. Nothing is written yet.`;
    this.ask('Changed on disk', text, [
      { key: 'a', label: 'Save mine under another name', run: () => this.saveAs(then) },
      { key: 'o', label: 'Overwrite it with mine', run: () => this.overwrite(file, then) },
      { key: 'l', label: 'Load it; undo brings mine back', run: () => this.reload(file) },
    ]);
  }

  private overwrite(file: string, then: () => void): void {
    const failure = this.write(file, this.desk.sheet);
    if (failure === null) then();
    else
      this.ask('Not saved', failure, [
        { key: 'a', label: 'Save under another name', run: () => this.saveAs(then) },
      ]);
  }

  /** Returns what went wrong, or null. */
  private write(file: string, sheet: Sheet): string | null {
    const { unwritten, unlisted } = this.desk.save(file, sheet);
    if (unwritten) return `Cannot write ${nameOf(file)}: ${unwritten}.`;
    const where = unlisted ? `It is not in the picker: ${unlisted}.` : 'It is in the picker.';
    this.tell({ text: `Saved ${nameOf(file)}. ${where}`, ink: 'accent' });
    return null;
  }

  private reload(file: string): void {
    const { app, desk } = this;
    const text = desk.files.read(file) ?? refuse('it is no longer there');
    const opened = text.ok ? readSheet(text.value, app.services.games) : text;
    if (text.ok && opened.ok && opened.value.game === desk.game) {
      desk.agreeWithFile(opened.value.sheet, text.value);
      this.tell({ text: 'Loaded the file. Undo brings your version back.', ink: 'accent' });
      return;
    }
    const [problem = { message: 'it is now a level of another game' }] = opened.ok ? [] : opened.errors;
    app.push(new MessagePage(app, 'Not loaded', formatProblem(nameOf(file), problem)));
  }

  private ask(title: string, text: string, answers: readonly Answer[]): void {
    this.app.push(new QuestionPage(this.app, title, text, answers));
  }
}
