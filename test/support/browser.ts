import { type BrowserContext, chromium, type Page } from '@playwright/test'
import { findChromium } from '../../scripts/lib/chromium.js'

const APP_HOST = '127.0.0.1:8418'

/** Playwright's own: `viewport`, `colorScheme`, `args` and so on. */
export type BrowserOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]>

/** A server's address as the browser is to see it. */
export interface Site {
  url: string
  /** Where the server really listens. */
  port: string
}

/**
 * Storage belongs to an address, so a prepared profile needs the same one in every run. The browser is told to send
 * that address to the port that the server has, which leaves any number of runs free to go side by side.
 */
export function siteOf(serverUrl: string): Site {
  const { port, pathname } = new URL(serverUrl)
  return { url: `http://${APP_HOST}${pathname}`, port }
}

/** A profile on disk, as users have. A throwaway context keeps its storage in memory, with too little room for models. */
export async function launchBrowser(
  profileFolder: string,
  site: Site,
  options: BrowserOptions = {},
): Promise<BrowserContext> {
  const executablePath = await findChromium()
  if (!executablePath) throw new Error('No Chromium was found. "npm test" installs one, or set ALCOVE_CHROMIUM.')
  // Whatever a test does, the browser finds no machine but this one.
  const hosts = [`MAP ${APP_HOST} 127.0.0.1:${site.port}`, 'MAP 127.0.0.1 127.0.0.1', 'MAP * ~NOTFOUND']
  const context = await chromium.launchPersistentContext(profileFolder, {
    executablePath,
    baseURL: site.url,
    ...options,
    args: [`--host-resolver-rules=${hosts.join()}`, ...(options.args ?? [])],
  })
  context.setDefaultTimeout(Number(process.env.ALCOVE_PATIENCE_MS ?? 120_000))
  // tsx wraps named functions in this helper, those that a script sends into the page included.
  await context.addInitScript('globalThis.__name = (named) => named')
  return context
}

/** Loads the app in a tab, and waits until it can be scripted. */
export async function visit(page: Page, url: string): Promise<Page> {
  await page.goto(url)
  await page.waitForFunction(() => window.alcove !== undefined)
  return page
}

/** Ends the browser with no chance to tidy up, as a crash would. */
export async function killBrowser(context: BrowserContext): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession()
  if (!session) throw new Error('The browser is not running.')
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const closed = context.waitForEvent('close')
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL')
    } catch {
      // It ended with its parent.
    }
  }
  await closed
}
