import { defineConfig } from 'vitest/config';

/** Suites that start processes or a browser run one file at a time. */
const endToEnd = (name, timeout, more) => ({
  test: {
    name,
    include: [`src/e2e/${name}/**/*.test.ts`],
    fileParallelism: false,
    testTimeout: timeout,
    hookTimeout: timeout,
    ...more,
  },
});

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/**/*.test.{ts,tsx}'],
          exclude: ['src/e2e/**'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      endToEnd('browser', 120_000, { globalSetup: 'src/e2e/browser/setup.ts', expect: { poll: { timeout: 15_000 } } }),
      endToEnd('wordpress', 900_000),
      endToEnd('deploy', 600_000, { globalSetup: 'src/e2e/deploy/setup.ts', maxConcurrency: 3 }),
    ],
  },
});
