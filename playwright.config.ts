import { defineConfig } from '@playwright/test'
import { SLOW_PARTS } from './scripts/lib/slow-parts.js'

/** Firefox takes the main journey: the others need Chromium's own switches and protocol. */
const IN_FIREFOX = { grep: /main-job.*(?:a new user|the quote comes first)/, use: { browserName: 'firefox' } } as const

export default defineConfig({
  projects: Object.entries({ e2e: 'test/e2e', ...SLOW_PARTS }).map(([name, testDir]) => ({
    name,
    testDir,
    ...(name === 'firefox' && IN_FIREFOX),
  })),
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
