import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/bundle-first.ts'],
    setupFiles: ['test/support/seed-properties.ts', 'test/support/tidy.ts'],
    // The usual count leaves one of two cores idle.
    maxWorkers: '100%',
    // Tests wait for what is on screen. This only ends one that would wait for ever.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
