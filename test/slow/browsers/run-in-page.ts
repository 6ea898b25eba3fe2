import { appendFile, cp, mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { listen } from '#test/support/listener.ts'
import { DIST, serveApp } from '#test/support/serve.ts'
import { ensureBuilt } from '../../../scripts/lib/build.js'

export const PATIENCE_MS = Number(process.env.ALCOVE_PATIENCE_MS ?? 120_000)

/** In the page, at each load. The policy lets no request out, so it reports by leaving for the listener's address. */
function begin(journey, { input, reportTo, limitMs }) {
  const report = (outcome) => location.assign(`${reportTo}?${encodeURIComponent(JSON.stringify(outcome))}`)
  const fail = (error) => report({ error: `${error}\n\nOn screen: ${document.body.textContent.slice(0, 2000)}` })
  setTimeout(fail, limitMs, 'The journey hangs.')
  // One with no error is ResizeObserver saying that it will go on in the next frame.
  addEventListener('error', ({ error }) => error && fail(error))
  addEventListener('unhandledrejection', ({ reason }) => fail(reason))
  // Zod looks whether it may compile its schemas, and does without.
  addEventListener('securitypolicyviolation', ({ blockedURI: what }) => what === 'eval' || fail(`Stopped: ${what}`))
  addEventListener('load', () => journey(input).then((result) => report({ result }), fail))
}

/**
 * Runs `journey` in the app's page, in a browser as users have it, and gives its result. The journey travels in the
 * test's copy of the build, because no driver will do: Playwright's commands are too new for a released Firefox, and
 * WebDriver opens only private windows in WebKit.
 */
export async function runInPage(launch, journey, input) {
  ensureBuilt()
  const scratch = await mkdtemp(join(tmpdir(), 'alcove-test-'))
  const [appFolder, profile] = [join(scratch, 'app'), join(scratch, 'profile')]
  await Promise.all([cp(DIST, appFolder, { recursive: true }), mkdir(profile)])
  const [listener, server] = await Promise.all([listen(), serveApp(appFolder)])
  const settings = { input, reportTo: listener.url, limitMs: 3 * PATIENCE_MS }
  let browser
  try {
    await appendFile(join(appFolder, 'check-browser.js'), `;(${begin})(${journey}, ${JSON.stringify(settings)})`)
    browser = await launch({ url: server.url, profile, appFolder })
    await expect.poll(() => listener.received, { timeout: 5 * PATIENCE_MS }).not.toEqual([])
    const { result, error } = JSON.parse(decodeURIComponent(listener.received[0].split('?')[1]))
    if (error) throw new Error(error)
    return result
  } finally {
    if (browser?.exitCode === null) process.kill(-browser.pid)
    listener.close()
    await server.close()
    await rm(scratch, { recursive: true, force: true, maxRetries: 10 })
  }
}
