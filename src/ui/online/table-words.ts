// What players and watchers are told about a table.
import type { Seat } from '../../core/game.ts';
import { phrase } from '../../core/phrase.ts';
import { computerOccupant } from '../../play/driver.ts';
import type { LoadedLevel } from '../../play/level.ts';
import type { Place } from '../../play/lobby/places.ts';
import type { Table } from '../../play/lobby/table.ts';
import type { App } from '../app.ts';
import type { Skin } from '../themes/skin.ts';

export function kindOfGame(skin: Skin, { game, facts }: LoadedLevel): string {
  return `${skin.say(phrase(`${game.id}.name`))}, ${facts.rules} rules`;
}

export function describePlace(place: Place): string {
  if (place.kind === 'open') return 'open';
  if (place.kind === 'computer') return computerOccupant(place.strength).name;
  return place.presence === 'invited' ? `kept for ${place.member.name}` : place.member.name;
}

/** One line for the status pane: the viewer's own clock if it is running, or else the first that is. */
export function clockNotes(table: Table, viewer: Seat | null): string[] {
  const running = [...table.places.keys()].filter((seat) => table.timeLeft(seat));
  const seat = running.find((other) => other === viewer) ?? running[0];
  const left = seat === undefined ? null : table.timeLeft(seat);
  if (seat === undefined || !left) return [];
  const whose = seat === viewer ? 'Your' : `Player ${seat + 1}'s`;
  return [`${whose} ${left.inGrace ? 'grace' : 'time'}: ${Math.ceil(left.ms / 1000)} s`];
}

/** Who is away, and for a couple of rounds, who has gone for good. */
export function absenceNotices({ stage, places, departures, match }: Table): string[] {
  if (stage !== 'playing' || !match) return [];
  const gone = departures
    .filter(({ at }) => match.timeline.cursor < at + 2 * places.length)
    .map(
      ({ name, reason }) =>
        `${name} ${reason === 'timeout' ? 'ran out of time' : 'has left'}. The computer takes the seat.`,
    );
  const away = places.flatMap((place) =>
    place.kind === 'person' && place.presence === 'away'
      ? [`${place.member.name} is away, and has a little while to reconnect.`]
      : [],
  );
  return [...gone, ...away];
}

/** Redraws as a table's clock and seats change. Returns the function that stops this. */
export function followClock(app: App, table: Table): () => void {
  let cancel = (): void => {};
  const tick = (): void => {
    cancel();
    if (table.stage !== 'playing') return;
    const left = table.places.map((_, seat) => table.timeLeft(seat)).find(Boolean);
    // Just past the moment when the seconds shown will change.
    cancel = app.after(left ? (left.ms % 1000) + 10 : 1000, tick);
  };
  const stops = [table.listen(() => app.invalidate()), table.match?.listen(tick), () => cancel()];
  tick();
  return () => {
    for (const stop of stops) stop?.();
  };
}
