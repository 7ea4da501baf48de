import { truncate } from '../../core/text.ts';
import type { Lobby } from '../../play/lobby/lobby.ts';
import type { Table } from '../../play/lobby/table.ts';
import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import type { MenuEntry } from '../services.ts';
import { afterAskingName, namePage } from './name.ts';
import { NewTablePage } from './new-table.ts';
import { tablePage } from './table.ts';
import { describePlace, kindOfGame } from './table-words.ts';
import { watchPage } from './watch.ts';

interface LobbyItem extends MenuItem {
  /** What keeps it selected while the list changes round it. */
  readonly subject: Table | number | 'new';
  readonly verb: string;
  about(): string;
  open(): Page;
}

/** On a busy server people come and go all the time, so the longer the list, the less often it is made again. */
const REFRESH_MS = 250;
const REFRESH_MS_AN_ITEM = 4;

export function lobbyEntry(lobby: Lobby): MenuEntry {
  return {
    label: 'Lobby',
    about: 'Play with the others on this server, or watch them.',
    open: (app) => app.push(lobbyPage(app, lobby)),
  };
}

export function lobbyPage(app: App, lobby: Lobby): Page {
  return afterAskingName(app, 'The lobby lists everyone who is here.', () => new LobbyPage(app, lobby));
}

/** The open tables, and who is here. */
export class LobbyPage implements Page {
  private readonly app: App;
  private readonly lobby: Lobby;
  private readonly menu = new Menu<LobbyItem>([], (item) => this.app.push(item.open()));
  private unlisten: (() => void) | null = null;
  private cancelRefresh: (() => void) | null = null;

  constructor(app: App, lobby: Lobby) {
    this.app = app;
    this.lobby = lobby;
  }

  onShow(): void {
    this.onHide();
    this.refresh();
    this.unlisten = this.lobby.listen(() => {
      const wait = Math.max(REFRESH_MS, this.menu.items.length * REFRESH_MS_AN_ITEM);
      this.cancelRefresh ??= this.app.after(wait, () => this.refresh());
    });
  }

  onHide(): void {
    this.unlisten?.();
    this.cancelRefresh?.();
    this.cancelRefresh = null;
  }

  dispose(): void {
    this.onHide();
  }

  bindings(): readonly Binding[] {
    const { app, lobby, menu } = this;
    return [
      ...menu.bindings(app.preferences, menu.selected?.verb ?? 'open'),
      bind('n', 'new table', () => app.push(new NewTablePage(app, lobby))),
    ];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const page = surface.middle(80, 40);
    this.menu.draw(
      drawFrame(page.region(0, 0, page.width, page.height - 4), skin, 'Lobby').inset(0, 1),
      skin,
    );
    const about = drawFrame(page.region(page.height - 4, 0), skin).inset(0, 2);
    drawParagraph(about, 0, this.menu.selected?.about() ?? '', skin.pen.text);
  }

  private refresh(): void {
    const { app, lobby, menu } = this;
    const before = menu.selected?.subject;
    const { members } = lobby;
    const waiting = lobby.tables.filter(({ places, stage }) => {
      return stage === 'waiting' && places.some(({ kind }) => kind === 'open');
    });
    const fresh: LobbyItem = {
      subject: 'new',
      group: 'Tables',
      label: 'New table',
      verb: 'open',
      about: () => 'Pick a level, and wait for others. The computer can take any seat that stays empty.',
      open: () => new NewTablePage(app, lobby),
    };
    const here = `Here now: ${members.length}`;
    this.cancelRefresh = null;
    menu.items = [
      ...waiting.map((table) => this.tableItem(table)),
      fresh,
      ...members.map(({ id, name }) => this.memberItem(id, name, here)),
    ];
    menu.select(({ subject }) => subject === before);
  }

  private tableItem(table: Table): LobbyItem {
    const { app, lobby } = this;
    const { places, named } = table;
    const taken = places.filter(({ kind }) => kind !== 'open').map(describePlace);
    return {
      subject: table,
      group: 'Tables',
      label: `${named.title}, with ${taken.join(', ')}`,
      detail: `${taken.length} of ${places.length} seats`,
      verb: 'join',
      about: () => `${kindOfGame(app.skin, named.level)}. The game begins when every seat is taken.`,
      open: () => tablePage(app, lobby, table),
    };
  }

  private memberItem(id: number, name: string, group: string): LobbyItem {
    const { app, lobby } = this;
    const match = lobby.gameOf(id)?.match;
    const isSelf = id === app.services.playerId;
    const about = (): string => {
      if (!match) return isSelf ? 'This is how others see you.' : `Watch ${name}'s next game when it begins.`;
      const players = [...new Set(match.occupants.map((occupant) => occupant.name))];
      const company = players.length > 1 ? ` Players: ${players.join(', ')}.` : '';
      return `${kindOfGame(app.skin, match.level)}.${company}`;
    };
    return {
      subject: id,
      group,
      label: isSelf ? `${name} (you)` : name,
      detail: match ? `playing ${truncate(match.setup.title, 36)}` : '',
      verb: isSelf ? 'rename' : 'watch',
      about,
      open: () => (isSelf ? namePage(app) : watchPage(app, lobby, id)),
    };
  }
}
