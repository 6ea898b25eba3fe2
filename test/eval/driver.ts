import { ENGLISH_EMBEDDER } from '#models/catalogue/pinned.ts'
import type { SearchModel } from '#models/catalogue/types.ts'
import type { App, AppOptions } from '../support/app.ts'
import { type Driver as AppDriver, drive } from '../support/drive.ts'
import { withNodeDriver } from './node-driver.ts'
import { LOCALE, TIME_ZONE } from './place.ts'
import type { SuiteOptions } from './suite.ts'

export interface Driver extends AppDriver {
  /** Where it runs, and with which embedder. */
  setup: string
  /** Runs a function where the app's databases are. It may use nothing from outside itself. */
  evaluate<Input, Result>(work: (input: Input) => Promise<Result>, input: Input): Promise<Result>
}

/** What a suite can do with no chat model, in the browser or in Node alike. */
export type SearchDriver = Pick<Driver, 'setup' | 'evaluate' | 'call' | 'ask' | 'add' | 'importChats'>

export function driverOf(app: App, models: AppOptions['models']): Driver {
  const embedder = (typeof models === 'object' && models.embedder) || ENGLISH_EMBEDDER.id
  return {
    ...drive(app),
    setup: `browser ${models === 'none' ? models : embedder}`,
    evaluate: (work, input) => app.page.evaluate(work as never, input),
  }
}

/** The production build in a real browser, with an empty profile, for the length of `work`. */
export async function withDriver<Result>(
  models: AppOptions['models'],
  work: (driver: Driver) => Promise<Result>,
): Promise<Result> {
  // Playwright takes seconds to load, which a run in Node is spared.
  const { withApp } = await import('../support/app.ts')
  return withApp({ models, browser: { locale: LOCALE, timezoneId: TIME_ZONE } }, (app) => work(driverOf(app, models)))
}

/** The assistant with the search models alone: in the browser, or in Node with `--node`. */
export function withSearch<Result>(
  { node, embedder }: Pick<SuiteOptions, 'node'> & { embedder?: SearchModel },
  work: (driver: SearchDriver) => Promise<Result>,
): Promise<Result> {
  if (node) return withNodeDriver({ embedder: embedder ?? ENGLISH_EMBEDDER }, work)
  return withDriver(embedder ? { chat: null, embedder: embedder.id } : 'search', work)
}

/** The same, or with `--chat` the browser with that model too. */
export function withChat<Result>(
  options: Pick<SuiteOptions, 'node' | 'chat'>,
  work: (driver: SearchDriver) => Promise<Result>,
): Promise<Result> {
  return options.chat ? withDriver({ chat: options.chat }, work) : withSearch(options, work)
}

/** Goes to a new profile, and deletes the last. */
export async function emptyProfile({ call }: SearchDriver): Promise<void> {
  const { activeId: id } = await call('profiles.list', undefined)
  await call('profiles.create', { name: `After ${id.slice(0, 8)}` })
  await call('profiles.remove', { id })
}
