/** What one level or replay may hold. Past these a file is refused before any work is done on it. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  boardSide: 256,
  rooms: 10_000,
  moves: 100_000,
} as const;
