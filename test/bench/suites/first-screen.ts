import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Suite } from '../../eval/suite.ts'
import { withApp } from '../../support/app.ts'

export default ((_, report) =>
  withApp({ models: 'none' }, async ({ page, context, appFolder }) => {
    await page.getByText('or drop or paste them anywhere').waitFor()
    // The page's resource list has its workers' scripts too. The debugger lists only those of the page.
    const inPage = new Set<string>()
    const session = await context.newCDPSession(page)
    session.on('Debugger.scriptParsed', ({ url }) => inPage.add(url))
    await session.send('Debugger.enable')
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    const scripts = [...new Set(fetched)].filter((url) => url.endsWith('.js'))
    const size = (urls: string[]) => ({
      n: urls.length,
      value: urls.reduce(
        (sum, url) => sum + gzipSync(readFileSync(join(appFolder, new URL(url).pathname))).length / 1000,
        0,
      ),
      unit: 'KB',
    })
    report({
      name: 'Script that draws the first screen, gzipped',
      ...size(scripts.filter((url) => inPage.has(url))),
      atMost: 200,
    })
    report({
      name: 'Script that the assistant worker loads behind it',
      ...size(scripts.filter((url) => !inPage.has(url))),
    })
  })) satisfies Suite
