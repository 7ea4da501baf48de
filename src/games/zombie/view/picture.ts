import type { Seat, Sight } from '../../../core/game.ts';
import { type Direction, STAY } from '../../../core/grid.ts';
import type { Beacon, GridPicture, Role, Tile } from '../../../core/picture.ts';
import { type Cell, cellAt, neighbour, positionOf } from '../cell.ts';
import type { Draft } from '../controls.ts';
import { currentMood, isHostile } from '../danger.ts';
import { letterAt, PIT, TRAPDOOR, WALL } from '../level.ts';
import {
  fruitCells,
  heroOf,
  isOver,
  isStanding,
  pickupAt,
  type State,
  seatAt,
  type Zombie,
} from '../state.ts';
import { shownStep, survey } from './survey.ts';

const WALL_TILE: Tile = { role: 'zombie.wall' };
const PIT_TILE: Tile = { role: 'zombie.pit' };

function intentMark(state: State, zombie: Zombie): Role | undefined {
  if (isOver(state)) return undefined;
  const mood = currentMood(state, zombie);
  if (isHostile(mood)) return 'zombie.hunting';
  if (mood === 'fleeing') return 'zombie.fleeing';
  if (mood === 'stunned') return zombie.stun > 1 ? 'zombie.stunned' : 'zombie.stirring';
  const step = shownStep(state, zombie);
  return step === STAY ? undefined : `zombie.step${step}`;
}

function heroTile(state: State, seat: Seat): Tile {
  if (state.heroes.length === 1) return { role: 'zombie.hero' };
  const waiting = seat !== state.toMove && !isOver(state);
  return { role: waiting ? 'zombie.teammate' : 'zombie.hero', mark: `zombie.number${seat + 1}` };
}

/** Whatever stands or lies on a cell that a hero could walk on. */
function pieceTile(state: State, cell: Cell, zombie: Zombie | undefined): Tile | null {
  if (zombie) return { role: `zombie.${zombie.kind}`, mark: intentMark(state, zombie) };
  const seat = seatAt(state, cell);
  if (seat >= 0) return heroTile(state, seat);
  const pickup = pickupAt(state, cell);
  if (pickup) return { role: `zombie.${pickup.kind}` };
  if (state.level.terrain[cell] === TRAPDOOR) {
    return { role: 'zombie.trapdoor', mark: `zombie.number${letterAt(state.level, cell)}` };
  }
  return state.heroes.some((hero) => hero.cell === cell) ? { role: 'zombie.fallenHero' } : null;
}

/** Lays a sign over a piece. Where room is short, a trapdoor gives up its glyph rather than its number. */
function signed(piece: Tile | null, bare: Role, mark: Role, tint: Tile['tint']): Tile {
  if (!piece) return { role: bare, tint };
  if (piece.role === 'zombie.trapdoor') return { prefix: piece.role, role: piece.mark as Role, mark, tint };
  return { role: piece.role, mark, tint };
}

function beacons(state: State): Beacon[] {
  const at = (cell: Cell, role: Role): Beacon => ({ ...positionOf(cell), role });
  const hunters = isOver(state)
    ? []
    : state.zombies.filter((zombie) => isHostile(currentMood(state, zombie)));
  const others = state.heroes.filter((hero, seat) => seat !== state.toMove && isStanding(hero));
  return [
    ...hunters.map(({ cell, kind }) => at(cell, `zombie.${kind}`)),
    ...others.map(({ cell }) => at(cell, 'zombie.teammate')),
    ...fruitCells(state).map((cell) => at(cell, 'zombie.fruit')),
  ];
}

export function picture(state: State, { draft, hint }: Sight<Draft>): GridPicture {
  const { level } = state;
  const here = heroOf(state, state.toMove).cell;
  const hinted = hint?.[0] === undefined ? null : neighbour(here, Number(hint[0]) as Direction);
  const fatal = draft && neighbour(here, draft.fatal);
  const { zombieOn, warningAt, hasFootprint } = survey(state);

  function tileAt(row: number, col: number): Tile | null {
    const cell = cellAt(row, col);
    if (level.terrain[cell] === WALL) return WALL_TILE;
    if (level.terrain[cell] === PIT) return PIT_TILE;
    const piece = pieceTile(state, cell, zombieOn(cell));
    if (cell === fatal) return signed(piece, 'zombie.fatalStep', 'zombie.fatalStep', 'danger');
    if (cell === hinted) return signed(piece, 'zombie.hint', 'zombie.hintMark', 'good');
    const warning = warningAt(cell);
    if (!piece && hasFootprint(cell))
      return { role: 'zombie.footprint', mark: warning ? 'zombie.biteMark' : undefined };
    if (warning === null) return piece;
    return signed(piece, `zombie.${warning}`, 'zombie.biteMark', piece ? 'danger' : undefined);
  }

  return {
    kind: 'grid',
    width: level.width,
    height: level.height,
    focus: positionOf(here),
    dense: false,
    tileAt,
    beacons: () => beacons(state),
  };
}
