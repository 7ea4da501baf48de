// The lines under the map, such as `@ 2:  <1> --> 4  <2> --> 5`, in columns that stay put from room to room.
import { clamp } from '../../../core/grid.ts';
import type { Stroke } from '../../../core/picture.ts';
import { MOST_DOORS, type Room, STAY } from '../level.ts';
import { type CaveState, doorIntent } from '../state.ts';
import type { Showing } from './scene.ts';
import { rolesIn } from './scene.ts';

/** In the dark, a door is followed by the signs of what is behind it. */
const SIGNS = 2;

interface Columns {
  readonly left: number;
  readonly firstDoor: number;
  readonly pitch: number;
  readonly doorsPerLine: number;
  readonly linesPerRoom: number;
}

function columnsFor({ cave, rules }: CaveState, width: number): Columns {
  const digits = String(cave.size).length;
  const head = '@ :'.length + digits;
  const door = '<1> --> '.length + digits + (rules === 'escape' ? SIGNS : 0);
  const gap = head + MOST_DOORS * (door + 2) <= width ? 2 : 1;
  const pitch = door + gap;
  const doorsPerLine = clamp(Math.floor((width - head) / pitch), 1, MOST_DOORS);
  const left = Math.max(0, (width - head - doorsPerLine * pitch) >> 1);
  return {
    left,
    firstDoor: left + head + gap,
    pitch,
    doorsPerLine,
    linesPerRoom: Math.ceil(MOST_DOORS / doorsPerLine),
  };
}

export function doorLinesHeight(state: CaveState, width: number): number {
  return columnsFor(state, width).linesPerRoom * (state.rules === 'classic' ? 2 : 1);
}

export function inkDoorLines(
  state: CaveState,
  { scene, chosen, isPlaying }: Showing,
  width: number,
): Stroke[] {
  const { left, firstDoor, pitch, doorsPerLine, linesPerRoom } = columnsFor(state, width);

  function inkRoom(room: Room, isHers: boolean): Stroke[] {
    const top = isHers ? 0 : linesPerRoom;
    const doors = scene.chart.neighbours(room).flatMap((to, index): Stroke[] => {
      const row = top + Math.floor(index / doorsPerLine);
      const col = firstDoor + (index % doorsPerLine) * pitch;
      const text = `<${index + 1}> --> ${to}`;
      const onClick = isHers && isPlaying ? doorIntent(index + 1) : undefined;
      const signs = state.rules === 'escape' && to !== room ? rolesIn(scene, to).slice(0, SIGNS) : [];
      return [
        { row, col, text, ink: isHers ? 'text' : 'enemy', inverse: isHers && chosen === index + 1, onClick },
        ...signs.map((role, nth) => ({ row, col: col + text.length + nth, role, onClick })),
      ];
    });
    const style = { ink: isHers ? 'hero' : 'enemy', bold: true, inverse: isHers && chosen === STAY } as const;
    return [
      { row: top, col: left, role: isHers ? 'cave.player' : 'cave.monster' },
      { row: top, col: left + 2, text: `${room}:`, ...style },
      ...doors,
    ];
  }

  const hers = inkRoom(state.player, true);
  return state.rules === 'classic' ? [...hers, ...inkRoom(state.monster, false)] : hers;
}
