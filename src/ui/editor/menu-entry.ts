import type { MenuEntry } from '../services.ts';

/** For local runs only: the editor touches files. It is loaded when it is asked for. */
export const EDITOR_ENTRY: MenuEntry = {
  label: 'Level editor',
  about: 'Draw a board or an arena of your own, and test it as you go.',
  open(app) {
    const from = app.top;
    import('./start-page.ts').then(
      ({ StartPage }) => app.guard(() => app.top === from && app.push(new StartPage(app))),
      (error: unknown) => app.close({ error }),
    );
  },
};
