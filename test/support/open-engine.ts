import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Worker } from '@playwright/test'
import { launchBrowser, siteOf } from './browser.ts'
import { bundle } from './bundle.ts'
import { serveApp } from './serve.ts'

/**
 * Lends `work` a browser's worker that runs engine-worker.ts, under the app's own server and policy. Node cannot stand
 * in: the relaxed SIMD of Node 20 gives wrong results.
 */
export async function withEngine<Result>(work: (worker: Worker) => Promise<Result>): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), 'alcove-engine-'))
  await bundle(new URL('engine-worker.ts', import.meta.url), join(scratch, 'app'))
  const server = await serveApp(join(scratch, 'app'))
  const site = siteOf(server.url)
  const context = await launchBrowser(join(scratch, 'profile'), site)
  try {
    const page = await context.newPage()
    await page.goto(`${site.url}config.json`)
    const started = page.waitForEvent('worker')
    await page.evaluate(
      () =>
        new Promise((resolve, onerror) => {
          globalThis.kept = Object.assign(new Worker('entry.js', { type: 'module' }), {
            onmessage: () => resolve(),
            onerror,
          })
        }),
    )
    return await work(await started)
  } finally {
    await context.close()
    await server.close()
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 })
  }
}
