import type { Seat } from '../../../core/game.ts';
import { DIRECTION_NAMES, type Direction, STAY } from '../../../core/grid.ts';
import { phrase } from '../../../core/phrase.ts';
import { type Cell, gap, neighbour, opposite } from '../cell.ts';
import { PIT } from '../level.ts';
import { reachOf } from '../pieces.ts';
import { heroOf, seatAt, type Zombie } from '../state.ts';
import { Crowd } from './crowd.ts';
import { type Log, type NextState, nameOf, toHero, writableHero } from './next-state.ts';
import { type Die, isBareFloor, laneOf, moodOf, nearestSeat, stepTowards } from './zombie-mind.ts';

interface Scene {
  readonly next: NextState;
  readonly crowd: Crowd;
  readonly log: Log;
  readonly die: Die;
}

/** Lets every zombie act, in order, until no hero stands. */
export function moveZombies(next: NextState, log: Log, die: Die): void {
  if (next.zombies.length === 0) return;
  const crowd = new Crowd(next.zombies);
  const scene = { next, crowd, log, die };
  for (let slot = 0; slot < crowd.members.length; slot++) {
    const zombie = crowd.members[slot];
    if (!zombie) continue;
    const seat = nearestSeat(next, zombie.cell);
    if (seat < 0) break;
    const spent = act(scene, slot, zombie, seat);
    if (!spent && next.level.rules === 'classic') biteIfInReach(scene, slot);
  }
  next.zombies = crowd.survivors();
}

/** True if the zombie can do no more this turn, being stunned or having bitten. */
function act(scene: Scene, slot: number, zombie: Zombie, seat: Seat): boolean {
  const { next, crowd, log } = scene;
  const prey = heroOf(next, seat);
  switch (moodOf(next, zombie, prey)) {
    case 'stunned':
      crowd.replace(slot, changed(zombie, zombie.cell, zombie.stun - 1, STAY));
      return true;
    case 'biting':
      bite(scene, zombie, seat, 'zombie.bitten');
      return true;
    case 'rushing':
      return rush(scene, slot, zombie);
    case 'aiming': {
      const lane = stepTowards(next.level, zombie.cell, prey.cell);
      crowd.replace(slot, changed(zombie, zombie.cell, 0, lane));
      log?.push(phrase('zombie.aimed', { way: DIRECTION_NAMES[lane] }));
      return false;
    }
    case 'hunting':
      lurch(scene, slot, zombie, stepTowards(next.level, zombie.cell, prey.cell));
      return false;
    case 'fleeing':
      lurch(scene, slot, zombie, opposite(stepTowards(next.level, zombie.cell, prey.cell)));
      return false;
    case 'wandering':
      shuffle(scene, slot, zombie, scene.die(next, zombie));
      return false;
  }
}

function changed({ id, kind }: Zombie, cell: Cell, stun: number, lane: Direction): Zombie {
  return { id, kind, cell, stun, lane };
}

/** A step onto empty floor, or none. */
function shuffle({ next, crowd }: Scene, slot: number, zombie: Zombie, direction: Direction): void {
  const cell = neighbour(zombie.cell, direction);
  if (!isBareFloor(next, cell) || crowd.slotAt(cell) >= 0 || seatAt(next, cell) >= 0) return;
  crowd.replace(slot, changed(zombie, cell, 0, STAY));
}

/** The step of a zombie with its mind on a hero, which does not see a pit. */
function lurch(scene: Scene, slot: number, zombie: Zombie, direction: Direction): void {
  if (scene.next.level.terrain[neighbour(zombie.cell, direction)] === PIT) fall(scene, slot, zombie);
  else shuffle(scene, slot, zombie, direction);
}

function fall({ crowd, log }: Scene, slot: number, zombie: Zombie): void {
  crowd.remove(slot);
  log?.push(phrase('zombie.fellIn', { it: nameOf(zombie.kind) }, 'good'));
}

/** True if it bit. */
function rush(scene: Scene, slot: number, charger: Zombie): boolean {
  const { next, crowd, log } = scene;
  let reached = charger.cell;
  let struck = -1;
  for (const cell of laneOf(next, charger)) {
    if (next.level.terrain[cell] === PIT) {
      fall(scene, slot, charger);
      return false;
    }
    struck = seatAt(next, cell);
    if (struck >= 0 || !isBareFloor(next, cell)) break;
    trample(scene, cell);
    reached = cell;
  }
  crowd.replace(slot, changed(charger, reached, 0, STAY));
  const bites = struck >= 0 && heroOf(next, struck).repellent === 0;
  if (bites) bite(scene, charger, struck, 'zombie.rammed');
  else log?.push(phrase('zombie.rushed'));
  return bites;
}

function trample({ crowd, log }: Scene, cell: Cell): void {
  const slot = crowd.slotAt(cell);
  if (slot < 0) return;
  log?.push(phrase('zombie.trampled', { it: nameOf((crowd.members[slot] as Zombie).kind) }, 'good'));
  crowd.remove(slot);
}

function biteIfInReach(scene: Scene, slot: number): void {
  const zombie = scene.crowd.members[slot];
  if (!zombie) return;
  const seat = nearestSeat(scene.next, zombie.cell);
  const hero = heroOf(scene.next, seat);
  const inReach = gap(zombie.cell, hero.cell) <= reachOf(zombie.kind);
  if (inReach && hero.repellent === 0) bite(scene, zombie, seat, 'zombie.bitten');
}

function bite({ next, log }: Scene, zombie: Zombie, seat: Seat, key: string): void {
  const left = --writableHero(next, seat).health;
  next.bites++;
  log?.push(toHero(next, seat, phrase(key, { it: nameOf(zombie.kind), left }, 'bad')));
  if (left === 0) log?.push(toHero(next, seat, phrase('zombie.fallen', undefined, 'bad')));
}
