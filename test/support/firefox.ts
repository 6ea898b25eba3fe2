import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type BrowserContext, firefox } from '@playwright/test'
import type { Site } from './browser.ts'

function findFirefox(): string | undefined {
  const { ALCOVE_FIREFOX, PATH = '', PROGRAMFILES = '' } = process.env
  if (ALCOVE_FIREFOX) return ALCOVE_FIREFOX
  return [
    ...['firefox', 'firefox-esr'].flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
  ].find((path) => existsSync(path))
}

/** The system's own Firefox, as users have it, driven over WebDriver BiDi. */
export async function launchFirefox(profileFolder: string, site: Site): Promise<BrowserContext> {
  const executablePath = findFirefox()
  if (!executablePath) throw new Error('No Firefox was found. Install it, or set ALCOVE_FIREFOX to its path.')
  const context = await firefox.launchPersistentContext(profileFolder, {
    channel: 'moz-firefox',
    executablePath,
    baseURL: site.url,
    // Whatever a test does, the browser finds no machine but this one.
    firefoxUserPrefs: { 'network.dns.disabled': true },
  })
  context.setDefaultTimeout(Number(process.env.ALCOVE_PATIENCE_MS ?? 120_000))
  return context
}
