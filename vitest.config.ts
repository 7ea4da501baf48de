import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Tests wait for what is on screen. This only ends one that would wait for ever.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
