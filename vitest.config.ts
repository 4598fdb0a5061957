import { availableParallelism } from 'node:os';
import { defineConfig, type Plugin } from 'vitest/config';

const common = { setupFiles: ['src/rules/testing/seed-properties.ts'], testTimeout: 90_000 };

const withDatabase = {
  ...common,
  globalSetup: ['src/server/testing/global-setup.ts'],
  // The files that a worker runs share its one app.
  isolate: false,
  hookTimeout: 90_000,
};

/** These replace a module, so they cannot share a worker's app. */
const MOCKED = 'src/server/**/*.mocked.test.ts';

/** These go through all the content, which takes too long for `npm test`. */
const LONG = 'src/content/**/*.long.test.ts';

/** Tests have no use for the pictures, which take seconds to draw. */
const emojiNames: Plugin = {
  name: 'emoji-names',
  resolveId: (id) => (id.startsWith('emoji:') ? `\0${id}` : null),
  load: (id) => (id.startsWith('\0emoji:') ? `export default ${JSON.stringify(id.slice(1))};` : null),
};

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/{rules,content,api}/**/*.test.ts'],
          exclude: [LONG],
          // They hold no state, so one worker can load them once for all its files.
          isolate: false,
          ...common,
        },
      },
      { test: { name: 'long', include: [LONG], ...common } },
      {
        plugins: [emojiNames],
        test: { name: 'web', include: ['src/web/**/*.test.{ts,tsx}'], ...common },
      },
      { test: { name: 'server', include: ['src/server/**/*.test.ts'], exclude: [MOCKED], ...withDatabase } },
      { test: { name: 'server-mocked', include: [MOCKED], ...withDatabase, isolate: true } },
      {
        test: {
          name: 'command',
          include: ['src/cli/**/*.test.ts'],
          ...withDatabase,
          globalSetup: [...withDatabase.globalSetup, 'src/cli/testing/global-setup.ts'],
        },
      },
    ],
  },
});
