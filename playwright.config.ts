import { defineConfig } from '@playwright/test'
import { SLOW_PARTS } from './scripts/lib/slow-parts.js'

export default defineConfig({
  projects: Object.entries({ e2e: 'test/e2e', ...SLOW_PARTS }).map(([name, testDir]) => ({ name, testDir })),
  // The models use every core.
  workers: 1,
  // A test that passes only the second time has found a fault.
  retries: 0,
  // These catch a hang. No test may depend on the machine's speed.
  timeout: 15 * 60_000,
  expect: { timeout: Number(process.env.ALCOVE_PATIENCE_MS ?? 120_000) },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { screenshot: 'only-on-failure' },
})
