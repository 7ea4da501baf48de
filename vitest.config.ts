import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/bundle-first.ts'],
    setupFiles: ['test/support/seed-properties.ts', 'test/support/tidy.ts'],
    // Tests wait for what is on screen. This only ends one that would wait for ever.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
