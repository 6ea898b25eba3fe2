import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { addSyncHandles } from './sync-handles.ts'

/** Safari has these, and WebKitGTK has them switched off. */
const SAFARI_FEATURES = '--features=+StorageAPI,+StorageAPIEstimate,+FileSystem'
/** Whatever a test does, Firefox finds no machine but this one. */
const FIREFOX_PREFS = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'

function find(variable, candidates, install) {
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path))
  if (!found) throw new Error(`Install ${install}, or set ${variable} to the browser's path.`)
  return found
}

/** In a group of its own, so that the browser's helpers can be ended with it. */
async function start(command, args, env) {
  const child = spawn(command, args, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } })
  await once(child, 'spawn')
  return child
}

export function launchFirefox({ url, profile }) {
  const onPath = (command) => process.env.PATH.split(delimiter).map((folder) => join(folder, command))
  const places = [...onPath('firefox'), ...onPath('firefox-esr'), '/Applications/Firefox.app/Contents/MacOS/firefox']
  writeFileSync(join(profile, 'user.js'), FIREFOX_PREFS)
  return start(find('ALCOVE_FIREFOX', places, 'Firefox'), ['--headless', '--no-remote', '--profile', profile, url])
}

export async function launchWebKit({ url, profile, appFolder }, ...flags) {
  await addSyncHandles(appFolder)
  const places = readdirSync('/usr/lib').map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
  const browser = find('ALCOVE_WEBKIT', places, 'libwebkit2gtk-4.1-0 and xvfb')
  const env = { XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile, JSC_useSharedArrayBuffer: '1' }
  return start('xvfb-run', ['-a', browser, SAFARI_FEATURES, ...flags, url], env)
}
