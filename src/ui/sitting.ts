import type { Seat } from '../core/game.ts';
import type { Match } from '../play/match.ts';
import type { Binding, Page } from './page.ts';

/** One player's place at a match: all that differs between playing alone, at a shared table, and watching. */
export interface Sitting {
  readonly match: Match;
  /** The seats that this keyboard plays. A watcher has none. */
  readonly seats: readonly Seat[];
  /** Whether undo, redo, restart and hints are allowed. */
  readonly aids: boolean;
  /** A test from the editor: nothing of it is stored, and Esc leads back there. */
  readonly trial?: boolean;
  /** What the footer calls Esc, where it does not lead to the menu. */
  readonly exit?: string;
  /** More lines for the status pane, such as a clock. */
  notes?(): readonly string[];
  /** More lines for the log and the ending, such as why a bot lost. */
  notices?(): readonly string[];
  /** More keys while the game is on. One for Esc takes the place of leaving. */
  bindings?(play: Page): readonly Binding[];
  /** What the ending offers. Enter does the first. `play` is the page to replace or leave. */
  afterwards(play: Page): readonly Binding[];
  /** The play page has closed. */
  leave(): void;
}
