export const DAY_MS = 24 * 60 * 60 * 1000;

/** The UTC date, as `2026-01-31`. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayBefore(date: string): string {
  return dateOf(Date.parse(date) - DAY_MS);
}
