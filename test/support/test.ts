import { test as base } from '@playwright/test'
import { type App, type AppOptions, openApp } from './app.ts'
import { type Driver, drive } from './drive.ts'
import { steadyChatModel } from './steady-model.ts'
import { allowWithholding } from './withhold.ts'

export { expect } from '@playwright/test'

interface Fixtures {
  models: NonNullable<AppOptions['models']>
  /** Flags for Chromium. */
  browserArgs: string[]
  app: App
  driver: Driver
}

async function prepare(appFolder: string): Promise<void> {
  await steadyChatModel(appFolder)
  await allowWithholding(appFolder)
}

/** Playwright's `test`, with `page` already showing the app. A test fails if the guard saw anything. */
export const test = base.extend<Fixtures>({
  models: ['search', { option: true }],
  browserArgs: [[], { option: true }],
  app: [
    async ({ models, browserArgs }, use) => {
      const app = await openApp({ models, browser: { args: browserArgs }, prepare })
      await use(app)
      await app.close()
    },
    // The first run downloads and converts models.
    { timeout: 30 * 60_000 },
  ],
  driver: ({ app }, use) => use(drive(app)),
  context: ({ app }, use) => use(app.context),
  page: ({ app }, use) => use(app.page),
})
