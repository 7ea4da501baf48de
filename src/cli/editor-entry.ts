import type { Folders } from '../system/folders.ts';
import type { MenuEntry } from '../ui/services.ts';

/** For local runs only: the editor touches files. It is loaded when it is asked for. */
export function editorEntry(folders: Pick<Folders, 'levels' | 'unsaved'>): MenuEntry {
  return {
    label: 'Level editor',
    about: 'Draw a board or an arena of your own, and test it as you go.',
    open(app) {
      const from = app.top;
      Promise.all([import('../ui/editor/start-page.ts'), import('../system/editor-files.ts')]).then(
        ([{ StartPage }, { openEditorFiles }]) =>
          app.guard(() => app.top === from && app.push(new StartPage(app, openEditorFiles(folders)))),
        (error: unknown) => app.close({ error }),
      );
    },
  };
}
