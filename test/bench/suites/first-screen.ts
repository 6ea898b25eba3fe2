import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Suite } from '../../eval/suite.ts'
import { withApp } from '../../support/app.ts'

export default ((_, report) =>
  withApp({ models: 'none' }, async ({ page, appFolder }) => {
    await page.getByRole('button', { name: 'Add documents' }).first().waitFor()
    const scripts = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    const workers = page.workers().map((worker) => worker.url())
    const own = scripts.filter((url) => url.endsWith('.js') && !workers.includes(url))
    const kilobytes = (url: string): number =>
      gzipSync(readFileSync(join(appFolder, new URL(url).pathname))).length / 1000
    report({
      name: 'Script that the page needs for the first screen, gzipped',
      n: own.length,
      value: own.reduce((sum, url) => sum + kilobytes(url), 0),
      unit: 'KB',
      atMost: 200,
    })
  })) satisfies Suite
