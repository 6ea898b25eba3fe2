import { RERANKER, SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { withApp } from '#test/support/app.ts'
import { visit } from '#test/support/browser.ts'
import { drive } from '#test/support/drive.ts'
import { serveStatically } from '#test/support/static-host.ts'
import { expect, test } from '#test/support/test.ts'
import { untilStored } from '#test/support/ui.ts'

const NOTES = {
  'ferry.txt': 'The ferry leaves at 7:40.',
  'rent.txt': 'The rent is due on the first of the month.',
  'bins.txt': 'The bins are emptied on Tuesday.',
}

/** Runs `work` on the folder of each model's packed weights. Gives the models for which it succeeded. */
function withPacked(page, work = 'getDirectoryHandle') {
  return page.evaluate(
    async ({ ids, work }) => {
      const found = []
      for (const id of ids) {
        let folder = await navigator.storage.getDirectory()
        for (const part of `models/${id}/graphs`.split('/')) folder = await folder.getDirectoryHandle(part)
        await folder[work]('simd', { recursive: true }).then(
          () => found.push(id),
          () => {},
        )
      }
      return found
    },
    { ids: [RERANKER.id, SMOLLM_135M.id], work },
  )
}

async function expectAnswers(driver, backend) {
  expect(await driver.ask('When does the boat depart?', { quoteOnly: true })).toMatchObject({
    basis: 'documents',
    text: expect.stringContaining('7:40'),
  })
  await driver.call('settings.updateAnswers', { temperature: 0 })
  const reply = await driver.askBriefly('What is the capital of France?', (await driver.call('chats.create', {})).id, 6)
  expect(reply.text).toContain('Paris')
  expect((await driver.call('models.status', undefined)).chat.backend).toBe(backend)
}

test('ONNX Runtime serves where the engine cannot, and the engine takes over its models and its vectors', async () => {
  // A static host gives a first visit no shared memory. It has no models either, so another prepares the profile.
  await withApp({ models: 'chat' }, async () => {})
  await withApp({ models: 'chat', serve: serveStatically }, async (app) => {
    const driver = drive(app)
    await withPacked(app.page, 'removeEntry')
    for (const [name, content] of Object.entries(NOTES)) await driver.add({ name, content })
    await driver.call('documents.resume', undefined)
    await expectAnswers(driver, 'wasm')
    expect(await withPacked(app.page)).toEqual([])

    await untilStored(app.page)
    await visit(app.page, app.url)
    await expectAnswers(driver, 'simd')
    expect(await withPacked(app.page)).toEqual([RERANKER.id, SMOLLM_135M.id])
  })
})

test.describe(() => {
  test.use({ models: 'chat' })

  test('a model whose packed weights do not fit on the disk runs all the same', async ({ app, driver }) => {
    await withPacked(app.page, 'removeEntry')
    const browser = await app.context.newCDPSession(app.page)
    await untilStored(app.page)
    const { usage } = await app.page.evaluate(() => navigator.storage.estimate())
    await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(app.url).origin, quotaSize: usage + 60e6 })
    await driver.add({ name: 'ferry.txt', content: NOTES['ferry.txt'] })
    await expectAnswers(driver, 'simd')
    expect(await withPacked(app.page)).not.toContain(SMOLLM_135M.id)
  })

  test('a model that is put away takes its threads with it, and leaves its speed in the list', async ({
    page,
    driver,
  }) => {
    const helpers = () => page.workers().filter((worker) => worker.url().includes('/kernel-helper-')).length
    await driver.call('models.warmUp', {})
    await page.goto('#/settings/models')
    const row = (name) => page.getByRole('listitem').filter({ hasText: name })
    await expect(row(SMOLLM_135M.name)).toContainText(/· writes [\d.]+ tokens a second here/)
    await expect(row('SmolLM2 360M')).toContainText(/would write about [\d.]+ tokens a second here/)
    await page.screenshot({ path: test.info().outputPath('speeds.png') })

    // The search models have as many as the chat model.
    const before = helpers()
    await page.getByRole('button', { name: 'Use quotes only' }).click()
    await expect.poll(helpers).toBe(before / 2)
  })
})
