import type { Reading } from '../../core/problem.ts';
import { GAMES } from '../../games/index.ts';
import { nameLevel } from '../../play/begin.ts';
import { dailyId, dailyJob, dateOf } from '../../play/daily.ts';
import { readLevel } from '../../play/level.ts';
import { newMatch } from '../../ui/own-match.ts';
import type { Conversation } from '../../ui/plain/game.ts';
import { playOpened, playStored } from '../../ui/plain/session.ts';
import { dailyLine, dailyPage } from '../../ui/screens/daily.ts';
import { defineCommand } from '../command.ts';
import { valueOrFail } from '../failure.ts';
import { SCREEN_FLAGS } from '../flags.ts';
import { perform } from '../screen.ts';
import { withLocalServices } from '../services.ts';

export async function playDailyPlainly(talk: Conversation): Promise<void> {
  const { services } = talk;
  const date = dateOf(services.now());
  const id = dailyId(date);
  const attempt = services.store.daily.attempt(services.playerId, date);
  if (attempt?.status === 'playing' && attempt.game) await playStored(talk, attempt.game.id);
  else {
    const made = await new Promise<Reading<string>>((done, failed) =>
      services.thinker.think(dailyJob(date), done, failed),
    );
    const level = valueOrFail(id, readLevel(valueOrFail(id, made), GAMES));
    const named = { ...nameLevel(id, level), title: `Daily ${date}` };
    talk.say([attempt ? 'You have played today, so this is practice.' : 'This first attempt counts.']);
    await playOpened(
      talk,
      newMatch(services, named, { opponent: 'person', daily: attempt ? undefined : date }),
    );
  }
  const line = dailyLine(services, date);
  if (line) talk.say([`To share: ${line}`]);
}

export const daily = defineCommand({
  usage: 'daily',
  summary: "Play today's board, the same for everyone",
  options: (yargs) => yargs.options(SCREEN_FLAGS),
  run: (args) =>
    withLocalServices((services) =>
      perform(services, args, { onScreen: dailyPage, plainly: playDailyPlainly }),
    ),
});
