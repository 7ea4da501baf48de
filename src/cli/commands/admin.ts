import { existsSync } from 'node:fs';
import { type Answer, LOCAL_PLAYER, type Player, type Store } from '../../store/store.ts';
import { findFolders } from '../../system/folders.ts';
import { defineCommand } from '../command.ts';
import { Failure, WRONG_USAGE } from '../failure.ts';
import { JSON_FLAG } from '../flags.ts';
import { jsonOf, print, tableLines, textOf } from '../print.ts';
import { openUsualStore } from '../services.ts';

const ACTIONS = ['players', 'remove', 'ban', 'unban', 'backup'] as const;
/** A busy server takes the lock for every move, so one try may not be enough. */
const TRIES = 10;

function* remotePlayers({ players }: Store): Generator<Player> {
  for (let page = players.list(); page.length > 0; page = players.list({ after: page.at(-1)?.id })) {
    yield* page.filter(({ id }) => id !== LOCAL_PLAYER);
  }
}

function playersReport(store: Store, json: boolean): string {
  const rows = [...remotePlayers(store)].map(({ createdAt, seenAt, ...player }) => ({
    ...player,
    created: new Date(createdAt).toISOString(),
    seen: new Date(seenAt).toISOString(),
    keys: store.players.keys(player.id),
  }));
  if (json) return jsonOf(rows);
  if (rows.length === 0) return 'Nobody has connected yet.\n';
  const cells = rows.map(({ id, name, kind, banned, confirmed, games, kilobytes, seen, keys }) => {
    const standing = [kind, banned && 'banned', kind !== 'guest' && !confirmed && 'private'].filter(Boolean);
    return [
      `${id}`,
      name,
      standing.join(', '),
      `${games}`,
      `${kilobytes}`,
      seen.slice(0, 10),
      keys.join(' '),
    ];
  });
  return textOf(tableLines([['Id', 'Name', 'Kind', 'Games', 'KB', 'Seen', 'Keys'], ...cells]));
}

/** By name, or as `anon12`, which is what others see of player 12 while their name is private. */
function playerCalled({ players }: Store, name: string): Player {
  const player = players.find(name) ?? players.get(Number(/^anon(\d+)$/i.exec(name)?.[1] ?? 0));
  if (player && player.id !== LOCAL_PLAYER) return player;
  throw new Failure(`${name}: there is no such player; "zombie-tui admin players" lists them`);
}

async function insist(change: () => Answer<unknown>): Promise<void> {
  let answer = change();
  for (let tries = 1; !answer.ok && answer.busy && tries < TRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    answer = change();
  }
  if (!answer.ok) throw new Failure(`zombie-tui: ${answer.reason}`);
}

/** Resolves to a sentence that says what was done. */
async function change(store: Store, action: (typeof ACTIONS)[number], target: string): Promise<string> {
  if (action === 'backup') {
    await insist(() => store.backup(target));
    return `Backed up to ${target}`;
  }
  const { id, name } = playerCalled(store, target);
  await insist(() =>
    action === 'remove' ? store.players.remove(id) : store.players.setBanned(id, action === 'ban'),
  );
  if (action === 'remove') return `Removed ${name}, with their keys, games and scores.`;
  return action === 'ban' ? `Banned ${name}.` : `${name} may play again.`;
}

export const admin = defineCommand({
  usage: 'admin <action> [target]',
  summary: "A host's tools, which work while serving",
  options: (yargs) =>
    yargs
      .positional('action', { choices: ACTIONS, demandOption: true })
      .positional('target', { type: 'string', describe: "A player's name, or the backup's file" })
      .options({ json: JSON_FLAG })
      .example('$0 admin players', 'List everyone who has connected')
      .example('$0 admin ban NAME', 'End their session, refuse their keys and hide their scores')
      .example('$0 admin remove NAME', 'Erase a player for good')
      .example('$0 admin backup FILE', 'Copy the store to a new file'),
  async run({ action, target, json = false }) {
    if ((action === 'players') !== !target) {
      const wanted = { players: 'nothing more', backup: 'a new file' }[action as string] ?? "a player's name";
      throw new Failure(`zombie-tui: "admin ${action}" takes ${wanted}`, WRONG_USAGE);
    }
    const file = findFolders().store;
    if (action !== 'players' && !existsSync(file)) {
      throw new Failure(
        `${file}: there is no store; run this as the server's user, with its ZOMBIE_TUI_HOME`,
      );
    }
    const store = openUsualStore({ create: false });
    try {
      const trouble = store.trouble();
      // A store that is only read-only can still be listed and copied.
      if (trouble && !store.players.get(LOCAL_PLAYER)) throw new Failure(`zombie-tui: ${trouble}`);
      print(target ? textOf([await change(store, action, target)]) : playersReport(store, json));
      return 0;
    } finally {
      store.close();
    }
  },
});
