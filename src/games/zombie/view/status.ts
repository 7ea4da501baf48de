import type { Seat, Sight, StatusRow } from '../../../core/game.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Draft } from '../controls.ts';
import { heroOf, isOver, type State } from '../state.ts';

/** Five columns are all that a gauge has for its figure. */
function short(count: number): string {
  return count < 100_000 ? String(count) : `${Math.floor(count / 1000)}k`;
}

function healthGauge(state: State, seat: Seat): StatusRow {
  const { health } = heroOf(state, seat);
  const alone = state.heroes.length === 1;
  return {
    kind: 'gauge',
    label: alone ? phrase('zombie.status.health') : phrase('zombie.status.hero', { number: seat + 1 }),
    value: health,
    most: Math.max(health, state.level.health),
    figure: short(health),
    ink: health * 3 <= state.level.health ? 'danger' : 'good',
  };
}

function fruitGauge({ level, fruitLeft }: State): StatusRow {
  const eaten = level.fruitCount - fruitLeft;
  const fraction = `${eaten}/${level.fruitCount}`;
  return {
    kind: 'gauge',
    label: phrase('zombie.status.fruit'),
    value: eaten,
    most: level.fruitCount,
    figure: fraction.length <= 5 ? fraction : `${Math.floor((100 * eaten) / level.fruitCount)}%`,
    ink: 'prize',
  };
}

export function turnPhrase({ turn, level: { par } }: State): Phrase {
  return par === null
    ? phrase('zombie.status.turn', { turn })
    : phrase('zombie.status.turnAndPar', { turn, par });
}

/** The dodge and whatever the hero carries. */
export function kitRows(state: State, seat: Seat): Extract<StatusRow, { kind: 'text' }>[] {
  const { dodge, swings, repellent } = heroOf(state, seat);
  const rows: Extract<StatusRow, { kind: 'text' }>[] = [];
  if (state.level.rules === 'tactics') {
    const text = phrase(dodge ? 'zombie.status.dodge' : 'zombie.status.noDodge');
    rows.push({ kind: 'text', text, ink: dodge ? 'good' : 'dim' });
  }
  if (swings > 0) {
    rows.push({
      kind: 'text',
      text: phrase('zombie.status.shovel', { count: swings }),
      role: 'zombie.shovel',
    });
  }
  if (repellent > 0) {
    const text = phrase('zombie.status.repellent', { count: repellent });
    rows.push({ kind: 'text', text, role: 'zombie.repellent' });
  }
  return rows;
}

export function status(state: State, { draft }: Sight<Draft>): StatusRow[] {
  const rows: StatusRow[] = [];
  if (state.heroes.length > 1 && !isOver(state)) {
    rows.push({
      kind: 'text',
      text: phrase('zombie.status.toMove', { number: state.toMove + 1 }),
      ink: 'accent',
    });
  }
  rows.push(
    ...state.heroes.map((_, seat) => healthGauge(state, seat)),
    fruitGauge(state),
    { kind: 'text', text: turnPhrase(state) },
    ...kitRows(state, state.toMove),
  );
  if (state.bites > 0) {
    rows.push({ kind: 'text', text: phrase('zombie.status.bites', { count: state.bites }), ink: 'danger' });
  }
  if (draft) rows.push({ kind: 'text', text: phrase('zombie.status.fatal'), ink: 'danger' });
  return rows;
}
