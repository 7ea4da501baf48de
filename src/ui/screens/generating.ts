import type { Reading } from '../../core/problem.ts';
import { type NamedLevel, nameLevel } from '../../play/begin.ts';
import { readLevel } from '../../play/level.ts';
import type { Job } from '../../play/thinking.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { MessagePage } from './message.ts';

/** Stands in while a level is made, then gives way to the page that `next` makes of it. Esc calls it off. */
export class GeneratingPage extends MessagePage {
  private readonly cancel: () => void;

  constructor(app: App, id: string, job: Job & { kind: 'generate' }, next: (named: NamedLevel) => Page) {
    super(app, 'One moment', 'Making a level...', []);
    const fail = (why: string): void => app.replace(new MessagePage(app, 'No level', why), this);
    const open = (made: Reading<string>): void => {
      const level = made.ok ? readLevel(made.value, app.services.games) : made;
      if (level.ok) app.replace(next(nameLevel(id, level.value)), this);
      else fail(level.errors[0]?.message ?? '');
    };
    this.cancel = app.thinker.think(job, open, (error) => fail(error.message));
  }

  dispose(): void {
    this.cancel();
  }
}
