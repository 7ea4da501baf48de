import { GAMES } from '../../games/index.ts';
import { USUAL_LIMITS } from '../../ssh/limits.ts';
import { findFolders } from '../../system/folders.ts';
import { accountEntry } from '../../ui/online/account.ts';
import type { Services } from '../../ui/services.ts';
import { defineCommand } from '../command.ts';
import { BAD_INPUT, complain, Failure, WRONG_USAGE } from '../failure.ts';
import { print } from '../print.ts';
import { readOrder } from '../remote/command-line.ts';
import { BANNED, PARTINGS, type Parting, WENT_WRONG } from '../remote/partings.ts';
import { drawSecretSeed } from '../remote/seeds.ts';
import { hostLibrary, hostThemes } from '../remote/shelves.ts';
import { perform } from '../screen.ts';
import { openUsualStore, startThinker } from '../services.ts';

const { kilobytes, checkMs } = USUAL_LIMITS;

/** Why the session must end, if it must. `session` marks the player's newest one among their settings. */
function reasonToEnd({ store, playerId }: Services, session: number): Parting | null {
  const player = store.players.get(playerId);
  if (!player) return store.trouble() ? null : PARTINGS.removed;
  if (player.banned) return PARTINGS.banned;
  return store.settings.get(playerId).session === session ? null : PARTINGS.takenOver;
}

/** Resolves to the exit status. */
async function obey(services: Services, command: string): Promise<number> {
  const { store, playerId } = services;
  const request = readOrder(command)(services);
  if (request.kind === 'report') {
    for (const piece of request.pieces) print(piece);
    return 0;
  }
  const { flags, activity } = request;
  if (!activity.plainly) throw new Failure('zombie-tui: this host does not offer that');
  const trim = (): void => {
    if ((store.players.get(playerId)?.kilobytes ?? 0) > kilobytes) store.games.trim(playerId, kilobytes);
  };
  const session = drawSecretSeed();
  store.settings.update(playerId, { session });
  const checks = setInterval(() => {
    trim();
    const parting = reasonToEnd(services, session);
    if (!parting) return;
    // After the listener that hands the screen back, which would wipe the words.
    process.on('exit', () => complain(parting.words ?? []));
    store.close();
    process.exit(BAD_INPUT);
  }, checkMs);
  try {
    return await perform(services, flags, activity);
  } finally {
    clearInterval(checks);
    trim();
  }
}

export const restricted = defineCommand({
  usage: 'restricted',
  summary: "Serve one player, as OpenSSH's ForceCommand",
  options: (yargs) =>
    yargs
      .options({
        player: { type: 'string', requiresArg: true, demandOption: true, describe: 'Whom sshd has let in' },
      })
      .example('ForceCommand $0 restricted --player "$USER"', 'In sshd_config'),
  async run({ player: login }) {
    if (typeof login !== 'string' || login.trim() === '') {
      throw new Failure('zombie-tui: give --player one name', WRONG_USAGE);
    }
    const folders = findFolders();
    const store = openUsualStore();
    const thinker = startThinker(1);
    try {
      const answer = store.players.forLogin(login);
      if (!answer.ok || answer.value.banned) throw new Failure(answer.ok ? BANNED : answer.reason);
      const player = answer.value;
      const services: Services = {
        games: GAMES,
        library: hostLibrary(folders),
        themes: hostThemes(folders),
        store,
        playerId: player.id,
        thinker,
        folders: null,
        get menuEntries() {
          return [accountEntry(store.players.get(player.id) ?? player, { kilobytes, link: null })];
        },
        now: Date.now,
        drawSeed: drawSecretSeed,
      };
      return await obey(services, process.env.SSH_ORIGINAL_COMMAND ?? '');
    } catch (error) {
      // An unexpected error may name a path.
      if (error instanceof Failure) throw error;
      throw new Failure(WENT_WRONG);
    } finally {
      thinker.close();
      store.close();
    }
  },
});
