import type { Seat, Sight, StatusRow } from '../../../core/game.ts';
import { phrase } from '../../../core/phrase.ts';
import { Field } from '../engine/field.ts';
import { countRoom } from '../engine/territory.ts';
import { ahead, HEADINGS } from '../heading.ts';
import { headingPhrase } from '../phrases.ts';
import { type Plan, preview } from '../plan.ts';
import { ofSeat, SEATS } from '../seats.ts';
import { isOver, obstacleAt, type Race } from '../state.ts';
import { headRole, trailInk } from './roles.ts';

export function status(race: Race, { seat, draft, ready = [] }: Sight<Plan>): StatusRow[] {
  const growing = race.rules === 'growing';
  const planning = growing && seat === race.toMove && !isOver(race);
  const shown = planning && draft ? preview(race, race.toMove, draft.steps).race : race;
  return [
    {
      kind: 'text',
      text: phrase(growing ? 'cycles.status.round' : 'cycles.status.move', { round: race.round }),
    },
    ...SEATS.map((player) =>
      playerRow({ ...race, cycles: shown.cycles }, player, seat, ready.includes(player)),
    ),
    ...(planning ? planRows(race, draft) : []),
    ...roomRows(shown),
  ];
}

function playerRow(race: Race, player: Seat, viewer: Seat | null, ready: boolean): StatusRow {
  const { heading } = ofSeat(race.cycles, player);
  const values = {
    player: player + 1,
    doing: phrase(`cycles.doing.${ready ? 'ready' : doing(race, player)}`, { way: headingPhrase(heading) }),
  };
  return {
    kind: 'text',
    text: phrase(player === viewer ? 'cycles.status.you' : 'cycles.status.player', values),
    ink: trailInk(player),
    role: headRole(player, heading),
  };
}

function doing(race: Race, player: Seat): string {
  if (isOver(race)) return ofSeat(race.crashes, player) ? 'crashed' : 'won';
  if (race.rules === 'growing') return player === race.toMove ? 'moving' : 'waiting';
  return player === 0 && race.sealed ? 'ready' : 'facing';
}

function planRows(race: Race, plan: Plan | null): StatusRow[] {
  const planned = plan?.steps.length ?? 0;
  const figure = `${planned}/${race.movesLeft}`;
  return [
    {
      kind: 'gauge',
      label: phrase('cycles.status.plan'),
      value: planned,
      most: race.movesLeft,
      figure: figure.length <= 5 ? figure : String(planned),
      ink: 'accent',
    },
    planVerdict(race, plan),
  ];
}

function planVerdict(race: Race, plan: Plan | null): StatusRow {
  const steps = plan?.steps ?? [];
  const seen = preview(race, race.toMove, steps);
  if (seen.crash) return { kind: 'text', text: phrase('cycles.status.crash'), ink: 'danger' };
  if (HEADINGS.every((heading) => obstacleAt(seen.race.rows, ahead(seen.end, heading), race.toMove))) {
    return { kind: 'text', text: phrase('cycles.status.deadEnd'), ink: 'danger' };
  }
  const count = race.movesLeft - steps.length;
  if (count === 0) return { kind: 'text', text: phrase('cycles.status.planned'), ink: 'good' };
  return { kind: 'text', text: phrase('cycles.status.toPlan', { count }) };
}

function roomRows({ rows, cycles }: Race): StatusRow[] {
  const field = new Field(rows);
  const room = countRoom(field, field.cellAt(cycles[0]), field.cellAt(cycles[1]));
  return SEATS.map((seat) => ({
    kind: 'gauge',
    label: phrase('cycles.status.room', { player: seat + 1 }),
    value: room[seat],
    most: Math.max(1, room[0] + room[1]),
    figure: String(room[seat]),
    ink: trailInk(seat),
  }));
}
