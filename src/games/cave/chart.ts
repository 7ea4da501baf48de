import { type Cave, doorsOf, type Neighbours, type Room } from './level.ts';
import type { CaveState } from './state.ts';

/** The cave as far as somebody has seen it. Map, deduction and hints read this and never the cave itself. */
export interface Chart {
  readonly size: number;
  /** True when the whole cave is in view. */
  readonly isLit: boolean;
  /** The rooms she has stood in, in order. Empty when it is lit. */
  readonly order: readonly Room[];
  isExplored(room: Room): boolean;
  /** An explored room's doors, in order. For another, the explored rooms that lead to it. */
  readonly neighbours: Neighbours;
}

/** What she knew when she had explored `count` rooms. */
export function chartOf(state: CaveState, count = Infinity): Chart {
  if (state.rules === 'classic') return fullChart(state.cave);
  const { cave, ranks } = state;
  const isExplored = (room: Room): boolean => {
    const rank = ranks[room] ?? 0;
    return rank > 0 && rank <= count;
  };
  const order: Room[] = new Array(Math.min(count, state.explored));
  ranks.forEach((rank, room) => {
    if (rank > 0 && rank <= count) order[rank - 1] = room;
  });
  return {
    size: cave.size,
    isLit: false,
    order,
    isExplored,
    neighbours(room) {
      const doors = doorsOf(cave, room);
      // Sorted, since she has not seen in what order that room's doors stand.
      return isExplored(room) ? doors : doors.filter(isExplored).sort((a, b) => a - b);
    },
  };
}

export function fullChart(cave: Cave): Chart {
  return {
    size: cave.size,
    isLit: true,
    order: [],
    isExplored: () => true,
    neighbours: (room) => doorsOf(cave, room),
  };
}
