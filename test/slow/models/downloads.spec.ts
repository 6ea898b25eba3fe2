import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { withApp } from '#test/support/app.ts'
import { drive } from '#test/support/drive.ts'
import { serveStalling } from '#test/support/stalling-host.ts'
import { expect, test } from '#test/support/test.ts'

const WEIGHTS = `${SMOLLM_135M.revision}/model.safetensors`

test('a cancelled download goes on from where it stopped, and quotes answer meanwhile', () =>
  withApp({ serve: (appFolder) => serveStalling(appFolder, WEIGHTS) }, async (app) => {
    const { page, context } = app
    const driver = drive(app)
    const ranges = []
    context.on('request', (request) => request.url().endsWith(WEIGHTS) && ranges.push(request.headers().range))
    await driver.add({ name: 'ferry.txt', content: 'The ferry leaves at 7:40.' })
    const listing = async () =>
      (await driver.call('models.status', undefined)).models.find(({ id }) => id === SMOLLM_135M.id)

    const code = await page.evaluate(async (chat) => {
      const client = window[Symbol.for('alcove.client')]
      const cancel = new AbortController()
      client.subscribe(
        ['models'],
        async () =>
          (await client.call('models.status')).models.some(({ id, progress }) => id === chat && progress > 0.05) &&
          cancel.abort(),
      )
      return window.alcove.models.install({ chat, signal: cancel.signal }).catch((error) => error.code)
    }, SMOLLM_135M.id)
    expect(code).toBe('cancelled')
    expect(await listing()).toMatchObject({ state: 'paused', installed: false, chosen: false })
    expect(await driver.ask('When does the ferry leave?')).toMatchObject({
      basis: 'documents',
      text: 'The ferry leaves at 7:40. [1]',
    })

    await page.reload()
    await page.getByRole('button', { name: 'Resume SmolLM2 135M' }).click()
    await expect.poll(async () => (await listing()).state, { timeout: 300_000 }).toBe('ready')
    expect((await listing()).chosen).toBe(true)
    expect(ranges).toEqual([undefined, expect.stringMatching(/^bytes=\d{7,}-$/)])
  }))

test('a download that stalls says so, and goes on by itself', () =>
  withApp({ serve: (appFolder) => serveStalling(appFolder, WEIGHTS) }, async ({ page }) => {
    await page.goto(page.url().replace(/#.*|$/, '#/settings/models'))
    const row = page.getByRole('listitem').filter({ hasText: SMOLLM_135M.name })
    await row.getByRole('button', { name: 'Download' }).click()
    // The notice lasts a second, which polling could miss.
    await page.waitForFunction(() => document.body.textContent.includes('Nothing has arrived for 30 seconds.'), null, {
      timeout: 0,
    })
    await page.screenshot({ path: test.info().outputPath('stalled.png') })
    await expect(row.getByText('In use')).toBeVisible({ timeout: 300_000 })

    await page.getByRole('button', { name: 'Use quotes only' }).click()
    await expect(row.getByText('In use')).toBeHidden()
    await page.goto(page.url().replace('settings/models', 'settings'))
    await expect(page.getByRole('listitem').filter({ hasText: 'Chat model' })).toContainText('Ready offline')
  }))
