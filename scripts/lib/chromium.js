import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fail, runTool } from './run.js'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome']
const MAC_APPS = ['Chromium', 'Google Chrome']
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

/** The browser for tests: the one named by ALCOVE_CHROMIUM, Playwright's own, or one that the system has. */
export async function findChromium() {
  const { ALCOVE_CHROMIUM, PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programs32 } = process.env
  if (ALCOVE_CHROMIUM) return ALCOVE_CHROMIUM
  // Imported here because this file is loaded before the dependencies are installed.
  const { chromium } = await import('@playwright/test')
  const windowsFolders = [PROGRAMFILES, programs32, LOCALAPPDATA].filter((folder) => folder !== undefined)
  return [
    chromium.executablePath(),
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
  ].find((path) => existsSync(path))
}

export async function ensureChromium() {
  if (await findChromium()) return
  console.log('Installing Chromium...')
  runTool('@playwright/test', ['install', '--no-shell', 'chromium'])
  if (!(await findChromium())) fail('Chromium could not be downloaded. Install it, or set ALCOVE_CHROMIUM to its path.')
}
