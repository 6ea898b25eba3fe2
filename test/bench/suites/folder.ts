import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Suite } from '../../eval/suite.ts'
import { timed, timing } from '../../eval/timing.ts'
import { withApp } from '../../support/app.ts'
import { willPick } from '../../support/disk-folder.ts'
import { settle } from '../rig.ts'

const FILES = 1000
const INNER_FOLDERS = 20
const CHECKS = 7

/** A folder on the real disk. A check of unchanged files uses no model, so there is none. */
export default (async (_, report) => {
  const folder = await mkdtemp(join(tmpdir(), 'alcove-folder-'))
  try {
    for (let at = 0; at < FILES; at++) {
      const inner = join(folder, `part ${at % INNER_FOLDERS}`)
      await mkdir(inner, { recursive: true })
      await writeFile(join(inner, `${at}.md`), `# Day ${at}\n\nThe pump ran for ${at} minutes.`)
    }
    await withApp({ models: 'none' }, async ({ page }) => {
      await settle(page)
      await willPick(page, folder)
      const started = performance.now()
      const { id, added } = await page.evaluate(async () => {
        const handle = await window.showDirectoryPicker?.({ mode: 'read' })
        return window.alcove.folders.add(handle ?? [])
      })
      if (added !== FILES) throw new Error(`Only ${added} of ${FILES} files were added.`)
      report(timing('Reading a folder of 1,000 short files, with no search model', [performance.now() - started]))
      const times = []
      for (let run = 0; run < CHECKS; run++)
        times.push(await timed(() => page.evaluate((checked) => window.alcove.folders.check(checked), id)))
      report({ ...timing('A check of 1,000 unchanged files', times), atMost: 2000 })
    })
  } finally {
    await rm(folder, { recursive: true })
  }
}) satisfies Suite
