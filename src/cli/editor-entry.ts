import type { Folders } from '../system/folders.ts';
import type { App } from '../ui/app.ts';
import type { Page } from '../ui/page.ts';
import type { MenuEntry } from '../ui/services.ts';

/** For local runs only: the editor touches files. It is loaded when it is asked for. */
export function editorEntry(folders: Pick<Folders, 'levels' | 'unsaved'>): MenuEntry {
  async function loadStartPage(app: App): Promise<Page> {
    const { StartPage } = await import('../ui/editor/start-page.ts');
    const { openEditorFiles } = await import('../system/editor-files.ts');
    return new StartPage(app, openEditorFiles(folders));
  }
  return {
    label: 'Level editor',
    about: 'Draw a board or an arena of your own, and test it as you go.',
    open: (app) => app.pushWhenLoaded(loadStartPage(app)),
  };
}
