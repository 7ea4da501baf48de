import { dateOf } from '../play/daily.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

export function dayBefore(date: string): string {
  return dateOf(Date.parse(date) - DAY_MS);
}
