import { defineConfig } from '@playwright/test'

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'faults', testDir: 'test/faults' },
    { name: 'package', testDir: 'test/package' },
  ],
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
