import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['src/{rules,content,api,web}/**/*.test.{ts,tsx}'],
          setupFiles: ['src/rules/testing/seed-properties.ts'],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
