import { type Chart, chartOf } from './chart.ts';
import { MOST_DOORS, type Room } from './level.ts';
import type { EscapeState } from './state.ts';
import { treasuresCarried } from './state.ts';

type Told = 'player' | 'pace' | 'canDodge' | 'clues' | 'snores' | 'exploredInPeace';

/** All that she knows in the dark. */
export interface Knowledge extends Pick<EscapeState, Told> {
  readonly chart: Chart;
  /** Explored rooms and their neighbours. */
  readonly seen: ReadonlySet<Room>;
  /** Seen rooms that may have tunnels she has not seen. */
  readonly open: ReadonlySet<Room>;
  /** Treasures that she has seen and not taken. */
  readonly treasures: readonly Room[];
  readonly exit: Room | null;
  readonly carried: number;
  readonly total: number;
}

export function knowledgeOf(state: EscapeState): Knowledge {
  const { player, pace, canDodge, clues, snores, exploredInPeace } = state;
  const chart = chartOf(state);
  const seen = new Set(chart.order.flatMap((room) => [room, ...chart.neighbours(room)]));
  const isOpen = (room: Room): boolean =>
    !chart.isExplored(room) && chart.neighbours(room).length < MOST_DOORS;
  return {
    player,
    pace,
    canDodge,
    clues,
    snores,
    exploredInPeace,
    chart,
    seen,
    open: new Set([...seen].filter(isOpen)),
    treasures: state.treasures.filter((room) => seen.has(room)),
    exit: seen.has(state.exit) ? state.exit : null,
    carried: treasuresCarried(state),
    total: state.cave.treasures,
  };
}
