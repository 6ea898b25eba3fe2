import { createHash } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rename, rm, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { ModelChoice } from '#models/manager-types.ts'
import { fingerprint } from '../../scripts/lib/fingerprint.js'
import { cacheFolder } from '../../src/cli/mirror/cache-folder.ts'
import { launchBrowser, type Site, visit } from './browser.ts'

/** All that decides what an installed model looks like on disk. */
const INPUTS = ['src/models', 'package-lock.json', 'test/support/profile-template.ts']
const TEMPLATES = join(cacheFolder(), 'test-profiles')
const KEPT_TEMPLATES = 8
const MODELS_DATABASE = 'alcove-models'

/**
 * The folder of a browser profile in which the app has installed these models and holds nothing else. It is made once,
 * by the app itself, and again whenever the code for models changes. Checkouts with the same code share it.
 */
export async function profileTemplate(site: Site, choice: ModelChoice): Promise<string> {
  const key = JSON.stringify([choice.chat, choice.embedder, fingerprint(INPUTS)])
  const template = join(TEMPLATES, createHash('sha256').update(key).digest('hex').slice(0, 16))
  if (!existsSync(template)) {
    console.error(`Installing models into a test profile, once: ${JSON.stringify(choice)}`)
    await mkdir(TEMPLATES, { recursive: true })
    await removeLeastUsed()
    const draft = await mkdtemp(`${template}-draft-`)
    try {
      await install(draft, site, choice)
      // Another run may have been quicker, and its profile is as good.
      await rename(draft, template).catch((error) => existsSync(template) || Promise.reject(error))
    } finally {
      await rm(draft, { recursive: true, force: true })
    }
  }
  await utimes(template, new Date(), new Date())
  return template
}

async function install(profile: string, site: Site, choice: ModelChoice): Promise<void> {
  const context = await launchBrowser(profile, site)
  try {
    const page = await visit(await context.newPage(), site.url)
    await page.evaluate((models) => window.alcove.models.install(models), choice)
    await keepOnlyModels(page, site.url)
  } finally {
    await context.close()
  }
  await removeBrowserCaches(join(profile, 'Default'))
}

async function removeLeastUsed(): Promise<void> {
  const usedAt = (folder: string): number => statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const folders = (await readdir(TEMPLATES)).map((name) => join(TEMPLATES, name))
  for (const folder of folders.sort((a, b) => usedAt(b) - usedAt(a)).slice(KEPT_TEMPLATES)) {
    await rm(folder, { recursive: true, force: true })
  }
}

/** A database of today's schema would go stale unseen, since its code is not among the inputs. */
async function keepOnlyModels(page: Page, url: string): Promise<void> {
  // An address of the same origin at which the app does not run, so that no database is held open.
  await page.goto(`${url}config.json`)
  await page.evaluate(async (kept) => {
    localStorage.clear()
    for (const { name } of await indexedDB.databases()) {
      if (!name || name === kept) continue
      await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }))
    }
  }, MODELS_DATABASE)
}

async function removeBrowserCaches(profile: string): Promise<void> {
  const stale = (await readdir(profile)).filter((name) => name.endsWith('Cache') || name === 'Service Worker')
  for (const name of stale) await rm(join(profile, name), { recursive: true })
}
