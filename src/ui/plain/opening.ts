import type { Reading } from '../../core/problem.ts';
import type { Match } from '../../play/match.ts';
import { driveOthers, type NewGame, openingStored } from '../own-match.ts';
import { workAWhile } from '../slices.ts';
import type { Conversation } from './conversation.ts';
import { playPlainly } from './game.ts';

/** Resolves to false if the player has gone, and to true if there could be another game. */
export async function playOpened(
  talk: Conversation,
  opened: Reading<Match>,
  options: Pick<NewGame, 'outsider'> = {},
): Promise<boolean> {
  if (!opened.ok) {
    talk.say(opened.errors.map(({ message }) => message));
    return true;
  }
  const stopOthers = driveOthers(opened.value, talk.services.thinker, options, (words) => talk.say([words]));
  const hide = talk.services.lobby?.show(talk.services.playerId, opened.value);
  try {
    return await playPlainly(talk, opened.value);
  } finally {
    stopOthers();
    hide?.();
  }
}

export async function playStored(talk: Conversation, id: number): Promise<boolean> {
  const work = openingStored(talk.services, id);
  for (;;) {
    const opened = workAWhile(work);
    if (opened) return playOpened(talk, opened.value);
    await talk.pause?.();
  }
}
