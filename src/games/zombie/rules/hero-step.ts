import { type Direction, STAY } from '../../../core/grid.ts';
import { phrase } from '../../../core/phrase.ts';
import { type Cell, neighbour } from '../cell.ts';
import { isWalkable, landingOf, letterAt, PIT } from '../level.ts';
import { REPELLENT_TURNS, SHOVEL_SWINGS, STUN_TURNS } from '../pieces.ts';
import { heroOf, pickupAt, type State, seatAt, withTaken, type Zombie, zombieAt } from '../state.ts';
import { type Log, type NextState, nameOf, toHero, writableHero } from './next-state.ts';

export type Obstacle = 'diagonal' | 'edge' | 'wall' | 'pit' | 'hero' | 'zombie' | 'noDodge' | 'exit';

/** What keeps the hero whose move it is from stepping this way. */
export function obstacleTo(state: State, direction: Direction): Obstacle | null {
  if (direction === STAY) return null;
  const { level } = state;
  if (level.directions === 4 && direction % 2 === 1) return 'diagonal';
  const hero = heroOf(state, state.toMove);
  const target = neighbour(hero.cell, direction);
  if (!isWalkable(level, target)) {
    if (level.terrain[target] === PIT) return 'pit';
    return letterAt(level, target) === '' ? 'edge' : 'wall';
  }
  if (seatAt(state, target) >= 0) return 'hero';
  const mustDodge = hero.swings === 0 && zombieAt(state, target) !== undefined;
  if (mustDodge && !hero.dodge) return level.rules === 'tactics' ? 'noDodge' : 'zombie';
  const landing = landingOf(level, target);
  if (landing === target) return null;
  // She may come out where she went in, unless her dodge has just put a zombie there.
  if (landing === hero.cell) return mustDodge ? 'exit' : null;
  return seatAt(state, landing) >= 0 || zombieAt(state, landing) ? 'exit' : null;
}

/** Moves the hero whose move it is. The step must be free of obstacles. */
export function stepHero(next: NextState, direction: Direction, log: Log): void {
  if (direction === STAY) return;
  const hero = writableHero(next, next.toMove);
  const target = neighbour(hero.cell, direction);
  const zombie = zombieAt(next, target);
  if (zombie && hero.swings > 0) fell(next, zombie, log);
  else if (zombie) dodge(next, zombie, log);
  hero.cell = landingOf(next.level, target);
  if (hero.cell !== target) log?.push(toHero(next, next.toMove, phrase('zombie.dropped')));
  pickUp(next, target, log);
}

function fell(next: NextState, zombie: Zombie, log: Log): void {
  const count = --writableHero(next, next.toMove).swings;
  next.zombies = next.zombies.filter((other) => other !== zombie);
  const key = count > 0 ? 'zombie.felled' : 'zombie.felledLast';
  log?.push(toHero(next, next.toMove, phrase(key, { it: nameOf(zombie.kind), count }, 'good')));
}

function dodge(next: NextState, zombie: Zombie, log: Log): void {
  const hero = writableHero(next, next.toMove);
  const stunned: Zombie = { id: zombie.id, kind: zombie.kind, cell: hero.cell, stun: STUN_TURNS, lane: STAY };
  hero.dodge = false;
  next.zombies = next.zombies.with(next.zombies.indexOf(zombie), stunned);
  log?.push(toHero(next, next.toMove, phrase('zombie.dodged', { it: nameOf(zombie.kind) }, 'good')));
}

function pickUp(next: NextState, cell: Cell, log: Log): void {
  const pickup = pickupAt(next, cell);
  if (!pickup) return;
  const hero = writableHero(next, next.toMove);
  next.taken = withTaken(next.taken, next.level.pickupIndex[cell] as number);
  let key: string;
  let count: number;
  if (pickup.kind === 'shovel') {
    hero.swings += SHOVEL_SWINGS;
    [key, count] = ['zombie.tookShovel', hero.swings];
  } else if (pickup.kind === 'repellent') {
    hero.repellent += REPELLENT_TURNS;
    [key, count] = ['zombie.tookRepellent', hero.repellent - 1];
  } else {
    const refills = next.level.rules === 'tactics' && !hero.dodge;
    hero.health++;
    hero.dodge ||= refills;
    count = --next.fruitLeft;
    key = refills ? 'zombie.ateAndRefilled' : 'zombie.ate';
    if (count === 0) key = 'zombie.ateLast';
  }
  log?.push(toHero(next, next.toMove, phrase(key, { count }, 'good')));
}
