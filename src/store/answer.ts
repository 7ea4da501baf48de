import type { Answer } from './store.ts';

export function grant<T>(value: T): Answer<T> {
  return { ok: true, value };
}

export function deny(reason: string, busy = false): Answer<never> {
  return { ok: false, reason, busy };
}
