import type { Seat, Sight } from '../../../core/game.ts';
import type { Position } from '../../../core/grid.ts';
import { sizeOf } from '../../../core/grid.ts';
import type { GridPicture, Role, Tile } from '../../../core/picture.ts';
import { ahead, HEADINGS, type Heading, headingOfMove, reversed } from '../heading.ts';
import { FLOOR, HEADS, letterAt, WALL } from '../level.ts';
import { type Plan, preview } from '../plan.ts';
import { ofSeat } from '../seats.ts';
import { type Race, readTrail, trailLetter } from '../state.ts';
import { headRole, trailRole } from './roles.ts';

const WALL_TILE: Tile = { role: 'cycles.wall' };

export function picture(race: Race, { seat, draft, hint }: Sight<Plan>): GridPicture {
  const { width, height } = sizeOf(race.rows);
  const viewer = seat ?? (race.rules === 'growing' ? race.toMove : 0);
  const overlay = new Map<number, Tile>();
  const draw = ({ row, col }: Position, role: Role): void => void overlay.set(row * width + col, { role });

  for (const cell of preview(race, viewer, hintedSteps(race, viewer, hint ?? [])).path)
    draw(cell, 'cycles.hint');
  const planned = preview(race, viewer, draft?.steps ?? []);
  if (draft) {
    // The cycle is shown at the end of its plan, facing the way that the next f, l or r turns from.
    for (const cell of [ofSeat(race.cycles, viewer), ...planned.path]) draw(cell, 'cycles.plan');
    draw(planned.end, planned.crash ? 'cycles.crash' : headRole(viewer, planned.end.heading));
  }

  return {
    kind: 'grid',
    width,
    height,
    dense: true,
    focus: planned.end,
    tileAt: (row, col) => overlay.get(row * width + col) ?? tileAt(race, { row, col }),
    beacons: () =>
      race.cycles.map(({ row, col, heading }, owner) => ({ row, col, role: headRole(owner, heading) })),
  };
}

function hintedSteps(race: Race, seat: Seat, moves: readonly string[]): Heading[] {
  let { heading } = ofSeat(race.cycles, seat);
  return moves.map((move) => {
    heading = headingOfMove(move, heading) ?? heading;
    return heading;
  });
}

function tileAt(race: Race, cell: Position): Tile | null {
  const letter = letterAt(race.rows, cell) ?? FLOOR;
  if (letter === FLOOR) return null;
  if (letter === WALL) return WALL_TILE;
  const trail = readTrail(letter);
  if (!trail) {
    const seat = HEADS.indexOf(letter);
    return {
      role: ofSeat(race.crashes, seat) ? 'cycles.crash' : headRole(seat, ofSeat(race.cycles, seat).heading),
    };
  }
  const entry = HEADINGS.find(
    (side) => letterAt(race.rows, ahead(cell, side)) === trailLetter(trail.seat, reversed(side)),
  );
  return { role: trailRole(trail.seat, [entry ?? reversed(trail.exit), trail.exit]) };
}
