import { constants } from 'node:fs'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { BrowserContext, Page } from '@playwright/test'
import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import type { ModelChoice } from '#models/manager-types.ts'
import { ensureBuilt } from '../../scripts/lib/build.js'
import type { RunningServer } from '../../src/cli/server.ts'
import { type BrowserOptions, killBrowser, launchBrowser, type Site, siteOf, visit } from './browser.ts'
import { guard } from './guard.ts'
import { profileTemplate } from './profile-template.ts'
import { DIST, serveApp } from './serve.ts'

const CHOICES = { search: { chat: null }, chat: { chat: SMOLLM_135M.id } }

export interface AppOptions {
  /** What is installed at the start. `search`, the default: the search models. `chat`: those and SmolLM2-135M. */
  models?: 'none' | keyof typeof CHOICES | ModelChoice
  browser?: BrowserOptions
  /** Changes this run's copy of the build before it is served. */
  prepare?: (appFolder: string) => Promise<void>
  /** Another host for the build than `alcove`. */
  serve?: (appFolder: string) => Promise<RunningServer>
}

/** The production build, served and open in a real browser with a profile of its own. */
export interface App {
  /** The address in the browser. Node cannot reach it. */
  url: string
  /** This run's own copy of the build. */
  appFolder: string
  context: BrowserContext
  page: Page
  /** What the guard has seen. `close` rejects unless it is empty, so take out what a test expects. */
  problems: string[]
  openTab(): Promise<Page>
  /** Starts the browser again on the same profile, and replaces `page` and `context`. `kill` is a crash. */
  restart(how?: { kill?: boolean }): Promise<Page>
  stopServer(): Promise<void>
  close(): Promise<void>
}

export async function openApp({
  models = 'search',
  browser,
  prepare,
  serve = serveApp,
}: AppOptions = {}): Promise<App> {
  ensureBuilt()
  const scratch = await mkdtemp(join(tmpdir(), 'alcove-test-'))
  const appFolder = join(scratch, 'app')
  const profileFolder = join(scratch, 'profile')
  const problems: string[] = []
  let server: RunningServer | undefined
  let context: BrowserContext | undefined

  async function stopServer(): Promise<void> {
    await server?.close()
    server = undefined
  }

  async function release(): Promise<void> {
    await context?.close()
    await stopServer()
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 })
  }

  async function launch(site: Site): Promise<Pick<App, 'context' | 'page'>> {
    context = await launchBrowser(profileFolder, site, browser)
    guard(context, site.url, problems)
    return { context, page: await visit(context.pages()[0] ?? (await context.newPage()), site.url) }
  }

  try {
    // A copy, so that a build during a long run does not take its files away.
    await copy(DIST, appFolder)
    await prepare?.(appFolder)
    server = await serve(appFolder)
    const site = siteOf(server.url)
    const { url } = site
    if (models !== 'none') {
      await copy(await profileTemplate(site, typeof models === 'string' ? CHOICES[models] : models), profileFolder)
    }
    const app: App = {
      url,
      appFolder,
      problems,
      stopServer,
      ...(await launch(site)),
      openTab: async () => visit(await app.context.newPage(), url),
      async restart({ kill = false } = {}) {
        await (kill ? killBrowser(app.context) : app.context.close())
        return Object.assign(app, await launch(site)).page
      },
      async close() {
        await release()
        if (problems.length > 0) throw new Error(problems.join('\n'))
      },
    }
    return app
  } catch (cause) {
    await release()
    throw problems.length > 0 ? new Error(problems.join('\n'), { cause }) : cause
  }
}

/** Opens the app for the length of `work`. */
export async function withApp<Result>(options: AppOptions, work: (app: App) => Promise<Result>): Promise<Result> {
  const app = await openApp(options)
  const result = await work(app).catch(async (error) => {
    await app.close().catch(console.error)
    throw error
  })
  await app.close()
  return result
}

function copy(from: string, to: string): Promise<void> {
  return cp(from, to, { recursive: true, preserveTimestamps: true, mode: constants.COPYFILE_FICLONE })
}
