import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  build: { external: ['**/dist/**'] },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    // With no GPU, scenery that moves takes a whole core. A test that needs it asks for it.
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
  },
});
