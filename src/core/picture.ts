import type { Intent } from './controls.ts';
import type { Position, Size } from './grid.ts';

/** The colours that a theme supplies. Games choose among these, never a colour itself. */
export const INKS = [
  'text',
  'dim',
  'accent',
  'wall',
  'hero',
  'rival',
  'enemy',
  'prize',
  'item',
  'danger',
  'good',
] as const;
export type Ink = (typeof INKS)[number];

/** Names a thing on a board, such as `zombie.wall`. A theme may redraw any role. */
export type Role = string;

export interface RoleLook {
  /** One column, or two for a thing that fills its cell. */
  readonly glyph: string;
  readonly ascii: string;
  readonly ink: Ink;
  readonly bold?: boolean;
}

/** A grid cell, two columns wide. */
export interface Tile {
  readonly role: Role;
  /** Drawn in the second column: a piece's intent, or a warning on the floor. */
  readonly mark?: Role;
  /** Drawn before the role, but only in a large cell. */
  readonly prefix?: Role;
  /** Shades the background where there are colours enough. Never the only sign of anything. */
  readonly tint?: Ink;
}

export interface Beacon extends Position {
  readonly role: Role;
}

/** A board of cells. The shell centres, scrolls or scales it, and turns clicks into cells. */
export interface GridPicture extends Size {
  readonly kind: 'grid';
  /** Kept in view when the board scrolls. */
  readonly focus: Position;
  /** True if colour can tell the tiles apart, so that a cell may shrink to half a character. */
  readonly dense: boolean;
  /** Null is bare floor. Asked only for cells in view. */
  tileAt(row: number, col: number): Tile | null;
  /** What the pane's edge points to when it is out of sight. Asked only when the board scrolls. */
  beacons(): readonly Beacon[];
}

/** Text at a place in the pane, or the glyph of a role. Later strokes cover earlier ones. */
export type Stroke = Position & { readonly onClick?: Intent } & (
    | { readonly text: string; readonly ink: Ink; readonly bold?: boolean; readonly inverse?: boolean }
    | { readonly role: Role }
  );

/** A drawing that lays itself out for the pane, in characters. */
export interface DiagramPicture {
  readonly kind: 'diagram';
  draw(pane: Size, unicode: boolean): readonly Stroke[];
}

export type Picture = GridPicture | DiagramPicture;
