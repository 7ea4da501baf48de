import type { Intent } from '../../core/controls.ts';
import type { Cave, Room } from './level.ts';

/** A room she entered, and how many rooms she had explored by then. */
export interface Stop {
  readonly room: Room;
  readonly explored: number;
}

interface Position {
  readonly cave: Cave;
  readonly seed: number;
  readonly turn: number;
  readonly player: Room;
  readonly monster: Room;
  readonly status: 'playing' | 'won' | 'lost';
  /** Her latest steps. No rule reads them: the map follows them to keep its rooms in place. */
  readonly trail: readonly Stop[];
}

export interface ClassicState extends Position {
  readonly rules: 'classic';
}

/** What the monster will do after her next move. */
export type Pace = 'sleeps' | 'rests' | 'moves';

/** What she sensed at the end of one turn. */
export interface Clue {
  readonly room: Room;
  /** Tunnels to the monster, or null when it is out of earshot. */
  readonly distance: number | null;
  /** The neighbouring room that the sound came through, if she could tell. */
  readonly via: Room | null;
  /** What the monster had just done. */
  readonly after: Pace | 'passes';
}

export interface EscapeState extends Position {
  readonly rules: 'escape';
  readonly exit: Room;
  /** Those still lying in the cave. */
  readonly treasures: readonly Room[];
  readonly pace: Pace;
  readonly canDodge: boolean;
  readonly dodges: number;
  /** For each room: 1 if she explored it first, 2 if second, and so on; 0 if she has not been there. */
  readonly ranks: Uint16Array;
  readonly explored: number;
  /** How many rooms she explored before the monster first stirred. */
  readonly exploredInPeace: number;
  /** The clue from each room where she heard it sleeping. */
  readonly snores: readonly Clue[];
  /** The latest clues, oldest first, and never empty. */
  readonly clues: readonly Clue[];
}

export type CaveState = ClassicState | EscapeState;

/** The door picked with the arrows. */
export type Draft = number;

/** A door's command is named as its move is written. */
export function doorIntent(door: number): Intent {
  return { kind: 'command', name: String(door) };
}

const LONGEST_TRAIL = 48;

/** A full trail starts afresh. Dropping one stop at a time would lay the map out anew on every turn. */
export function extendTrail(trail: readonly Stop[], stop: Stop): readonly Stop[] {
  if (trail.at(-1)?.room === stop.room) return trail;
  return trail.length < LONGEST_TRAIL ? [...trail, stop] : [stop];
}

export function treasuresCarried({ cave, treasures }: EscapeState): number {
  return cave.treasures - treasures.length;
}

export function latestClue({ clues }: Pick<EscapeState, 'clues'>): Clue {
  return clues.at(-1) as Clue;
}
