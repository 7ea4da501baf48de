import type { Command } from '../../core/controls.ts';
import type { App } from '../app.ts';
import type { Hands } from '../hands.ts';
import { type Binding, bind } from '../page.ts';
import type { BoardPane } from '../panes/board.ts';
import type { Sitting } from '../sitting.ts';
import { captionOf } from './caption.ts';
import { type PlayKeys, playKeys } from './play-keys.ts';

/** The play screen's keys tied to what they do, for one set of preferences. */
export interface PlayBindings {
  readonly keys: PlayKeys;
  /** Directions and the game's own commands. A watcher has none. */
  moving(drafting: boolean): readonly Binding[];
  /** Undo, redo, restart and, until the game is over, the hint. */
  aids(over: boolean): readonly Binding[];
}

export function playBindings(
  app: App,
  { match, seats }: Sitting,
  hands: Hands,
  board: BoardPane,
): PlayBindings {
  const keys = playKeys(match.level, app.preferences, seats.length);
  const steering = keys.directions.map(({ key, direction, seat }) =>
    bind(key, null, () => hands.act({ kind: 'direction', direction, pane: board.diagramSize }, seat)),
  );
  const [idle = [], busy = []] = [false, true].map((drafting) =>
    seats.length > 0 ? [...steering, ...commandBindings(app, hands, keys.commands, drafting)] : [],
  );

  const rewind = (action: 'undo' | 'redo' | 'restart', done: readonly string[] = []): Binding =>
    bind(keys.shell[action], action, () => {
      hands.notices = match[action]() ? done : [`There is nothing to ${action}.`];
    });
  const [undo, redo] = [rewind('undo'), rewind('redo')];
  const restart = rewind('restart', [`Started again. ${captionOf(keys.shell.undo)} takes that back.`]);
  const hint = bind(keys.shell.hint, 'hint', () => hands.askForHint(app.thinker));
  return {
    keys,
    moving: (drafting) => (drafting ? busy : idle),
    aids: (over) => (over ? [undo, redo, restart] : [undo, redo, hint, restart]),
  };
}

/** Neighbours that share a label are listed once, as in `1 2 3 door`. */
function commandBindings(app: App, hands: Hands, commands: readonly Command[], drafting: boolean): Binding[] {
  const labels = commands.map(({ label }) => app.skin.say(label));
  return commands.map(({ name, keys, whileDrafting }, index) => {
    const label = labels[index] ?? '';
    const alike = commands.filter((_, other) => labels[other] === label);
    const listed = labels.indexOf(label) === index && (drafting || !whileDrafting);
    return {
      keys,
      label: listed ? label : null,
      caption: alike.map((command) => captionOf(command.keys[0] ?? '')).join(' '),
      run: () => hands.act({ kind: 'command', name }),
    };
  });
}
