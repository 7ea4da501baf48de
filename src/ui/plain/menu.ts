import { phrase } from '../../core/phrase.ts';
import type { Reading } from '../../core/problem.ts';
import { inert } from '../../core/text.ts';
import { playable } from '../../play/library.ts';
import type { Match } from '../../play/match.ts';
import { driveOthers, type NewGame, newMatch, openingStored } from '../own-match.ts';
import { CHOICES, readPreferences } from '../preferences.ts';
import type { Services } from '../services.ts';
import { workAWhile } from '../slices.ts';
import { type Conversation, playPlainly } from './game.ts';
import { plainSkin } from './narration.ts';

export interface PlainOptions {
  readonly services: Services;
  readonly lines: AsyncIterator<string>;
  /** Takes whole lines, each ended by a line feed. */
  write(text: string): void;
  readonly theme?: string;
  readonly pause?: Conversation['pause'];
}

export function converse({ services, lines, write, theme, pause }: PlainOptions): Conversation {
  const stored = readPreferences(services.store.settings.get(services.playerId));
  return {
    services,
    skin: plainSkin(services.themes.find(theme ?? stored.theme), services.games),
    pause,
    async ask() {
      const next = await lines.next();
      await pause?.();
      return next.done ? null : next.value;
    },
    say(said) {
      if (said.length > 0) write(`${said.map(inert).join('\n')}\n`);
    },
  };
}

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

/** Plain mode's menu: asks for a level, plays it, and asks again. */
export async function plainMenu(talk: Conversation): Promise<void> {
  const { services } = talk;
  talk.say(['zombie-tui, in plain words.']);
  for (let going = true; going; ) {
    const saved = services.store.games.toContinue(services.playerId);
    talk.say([
      "Type a level's id, such as zombie/warehouse, or levels to list them, or quit.",
      ...(saved ? [`Type continue to go on with ${saved.title}.`] : []),
    ]);
    const line = (await talk.ask())?.trim();
    const word = line?.toLowerCase();
    if (line === undefined || word === 'quit') return;
    if (word === 'levels' || word === 'help') talk.say(levelList(talk));
    else if (word === 'continue' && saved) going = await playStored(talk, saved.id);
    else if (line !== '') going = await playNamed(talk, line);
  }
}

async function playNamed(talk: Conversation, line: string): Promise<boolean> {
  const words = line.split(/\s+/);
  const opponent = CHOICES.opponent.find((name) => name === words.at(-1));
  const id = opponent ? words.slice(0, -1).join(' ') : line;
  const reading = talk.services.library.find(id)?.reading;
  if (!reading) {
    talk.say([`There is no level called ${id.slice(0, 60)}.`]);
    return true;
  }
  const options = { opponent: opponent ?? 'person' };
  return playOpened(talk, reading.ok ? newMatch(talk.services, reading.value, options) : reading);
}

function levelList({ services, skin }: Conversation): string[] {
  return [
    ...services.games.flatMap(({ id }) => [
      `${skin.say(phrase(`${id}.name`))}:`,
      ...playable(services.library.list(id)).map((level) => `  ${level.id}, ${level.title}`),
    ]),
    'In a game of rivals you play both sides. To play the computer, add easy, medium or hard after the id.',
  ];
}
