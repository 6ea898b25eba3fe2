import type { Page } from '@playwright/test'
import { type Driver, driverOf } from '../eval/driver.ts'
import { type App, type AppOptions, withApp } from '../support/app.ts'
import { visit } from '../support/browser.ts'
import { bundle } from '../support/bundle.ts'
import { serveApp } from '../support/serve.ts'
import type { BenchMethods } from './in-browser/methods.ts'

export interface Rig {
  app: App
  driver: Driver
  /** Calls the benchmark's own worker, in the app's tab. */
  bench<Name extends keyof BenchMethods>(
    name: Name,
    input: BenchMethods[Name]['input'],
  ): Promise<BenchMethods[Name]['output']>
  /** Ends that worker, so that it holds no memory and no threads while Alcove is measured. */
  stopBench(): Promise<void>
}

const SOURCE = new URL('in-browser/entry.ts', import.meta.url)
const ENTRY = 'bench/entry.js'

/** The production build as it is, with the benchmark's scripts served beside it. */
export function withRig(models: AppOptions['models'], work: (rig: Rig) => Promise<void>): Promise<void> {
  return withApp(
    { models, serve: (appFolder) => bundle(SOURCE, `${appFolder}/bench`).then(() => serveApp(appFolder)) },
    async (app) => {
      await settle(app.page)
      const bench: Rig['bench'] = (name, input) =>
        app.page.evaluate(async ({ url, request }) => (await import(url)).worker.call(...JSON.parse(request)), {
          url: app.url + ENTRY,
          request: JSON.stringify([name, input]),
        })
      const stopBench = () => app.page.evaluate(async (url) => (await import(url)).worker.stop(), app.url + ENTRY)
      await work({ app, driver: driverOf(app, models), bench, stopBench })
    },
  )
}

/** A first visit stores the whole app for offline use, which would compete with what is measured. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}))
}

/** Ends Alcove and its workers, and keeps the tab on its origin. */
export async function leave(app: App): Promise<void> {
  await app.page.goto(`${app.url}config.json`)
}

/** Alcove is closed meanwhile, or it would embed the filler for real. */
export async function whileClosed<Result>({ app }: Rig, work: () => Promise<Result>): Promise<Result> {
  await leave(app)
  const result = await work()
  await visit(app.page, app.url)
  return result
}
