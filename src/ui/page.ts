import type { Key, MouseEvent } from '../terminal/key-names.ts';
import type { Surface } from '../terminal/surface.ts';

export interface Binding {
  readonly keys: readonly Key[];
  /** A word or two for the footer. Null when the page shows the key itself, or a neighbour speaks for it. */
  readonly label: string | null;
  /** How the footer writes the keys, where naming the first will not do. */
  readonly caption?: string;
  run(key: Key): void;
}

/** One screenful. The app keeps a stack of pages, and only the top one is drawn or hears keys. */
export interface Page {
  /** A theme to wear in place of the player's own. */
  readonly theme?: string;
  /** True if it draws only through `Surface.keep`, so that its last frame need not be cleared. */
  readonly keepsFrame?: boolean;
  /** Draws all above the footer, onto a cleared surface. */
  draw(surface: Surface): void;
  /** The keys that work now. The app adds `?` and Esc unless they are here. */
  bindings(): readonly Binding[];
  /** Sees each key first, and returns true to keep it from the bindings. */
  onKey?(key: Key): boolean;
  /** Only a page with a text field has this, so a paste can never play a move. */
  onPaste?(text: string): void;
  onMouse?(event: MouseEvent): void;
  /** It has come to the top of the stack, for the first time or again. */
  onShow?(): void;
  /** Another page has covered it. */
  onHide?(): void;
  /** It has left the stack, or the app is closing. */
  dispose?(): void;
}

export function bind(keys: Key | readonly Key[], label: string | null, run: Binding['run']): Binding {
  return { keys: typeof keys === 'string' ? [keys] : keys, label, run };
}

/** Caps Lock does not turn a key off. */
export function findBinding(bindings: readonly Binding[], key: Key): [Binding, Key] | undefined {
  for (const candidate of [key, key.toLowerCase()]) {
    const binding = bindings.find(({ keys }) => keys.includes(candidate));
    if (binding) return [binding, candidate];
  }
  return undefined;
}
