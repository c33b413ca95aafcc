import { defineConfig } from '@playwright/test';

import { addressOf } from './__tests__/support/e2e/demo';
import { findChromium } from './scripts/chromium';

export default defineConfig({
  testDir: '__tests__/e2e',
  globalSetup: './__tests__/support/e2e/global-setup.ts',
  reporter: 'list',
  retries: 0,
  // Each worker gets a demo, and seeding a second one pays only in a long run: pass `--workers`.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },

  use: {
    baseURL: addressOf(),
    locale: 'es-MX',
    timezoneId: 'America/Mexico_City',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // A test cannot intercept what a worker fetches. Those that go offline allow it.
    serviceWorkers: 'block',
    // Axe would otherwise measure the contrast of a dialog that is still fading in.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findChromium(), args: ['--disable-background-networking'] },
  },

  projects: [
    { name: 'desktop', grepInvert: /@phone/, use: { viewport: { width: 1280, height: 800 } } },
    {
      name: 'phone',
      grep: /@phone|@both/,
      use: { viewport: { width: 360, height: 740 }, hasTouch: true },
    },
  ],
});
