import { ACROSS, BOTTOM_LEFT, BOTTOM_RIGHT, type Joins, TOP_LEFT, TOP_RIGHT, UPRIGHT } from './joins.ts';

/** The characters of one style of line. */
export interface Pen {
  readonly lines: Readonly<Record<Joins, string>>;
  /** Where a tunnel meets a box, by the way that it leaves on. */
  readonly gates: string;
}

function pen(drawing: string, gates: string): Pen {
  const joins = [ACROSS, UPRIGHT, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT];
  return { lines: Object.fromEntries(joins.map((set, at) => [set, drawing.charAt(at)])), gates };
}

export interface Pens {
  readonly tunnel: Pen;
  /** The tunnel that she has picked or been advised to take. */
  readonly chosen: Pen;
  readonly wall: Pen;
  /** The walls of her own room. */
  readonly home: Pen;
  /** Fills a room that she has only glimpsed. */
  readonly shadow: string;
  /** A tunnel that leads off the sheet. */
  readonly away: string;
}

export const UNICODE_PENS: Pens = {
  tunnel: pen('─│┌┐└┘', ''),
  chosen: pen('═║╔╗╚╝', ''),
  wall: pen('─│┌┐└┘', '┴├┬┤'),
  home: pen('═║╔╗╚╝', '╧╟╤╢'),
  shadow: '░',
  away: '·',
};

export const ASCII_PENS: Pens = {
  tunnel: pen("-|..''", ''),
  chosen: pen('=#####', ''),
  wall: pen('-|++++', '++++'),
  home: pen('=|####', '++++'),
  shadow: ':',
  away: '~',
};
