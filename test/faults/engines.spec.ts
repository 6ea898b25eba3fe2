import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { expect, test } from '#test/support/test.ts'
import { withhold } from '#test/support/withhold.ts'

test.use({ models: 'chat', browserArgs: ['--enable-unsafe-webgpu'] })

test('the WebGPU rung passes its self-check on the software adapter, and writes what WASM writes', async ({
  driver,
}) => {
  test.setTimeout(40 * 60_000)
  await driver.call('settings.updateAnswers', { temperature: 0 })
  async function reply() {
    const answer = await driver.askBriefly(
      'What is the capital of France?',
      (await driver.call('chats.create', {})).id,
      4,
    )
    return [(await driver.call('chats.trace', answer)).model, answer.text.split(' ').slice(0, 4).join(' ')]
  }
  expect(await reply()).toEqual([`${SMOLLM_135M.name} (simd)`, 'The capital of France'])
  await driver.call('models.useSoftwareGpu', { used: true })
  expect(await reply()).toEqual([`${SMOLLM_135M.name} (webgpu)`, 'The capital of France'])
})

test('a model under which the tab crashed is not loaded again until the user asks', async ({
  app,
  page,
  context,
  driver,
}) => {
  await withhold(page, 'load')
  void driver.call('models.warmUp', {}).catch(() => {})
  await page.waitForFunction(() => localStorage.getItem('chat-model-at-work'))
  const crashed = page.waitForEvent('crash')
  void (await context.newCDPSession(page)).send('Page.crash').catch(() => {})
  await crashed
  app.page = await app.openTab()
  await expect(app.page.getByText(/The tab crashed while loading it/)).toBeVisible()
  expect(await driver.ask('Tell me a joke.')).toMatchObject({ needsModel: true })
  await app.page.getByRole('button', { name: 'Try again' }).click()
  await expect.poll(async () => (await driver.call('models.status', undefined)).chat?.backend).toBe('simd')
})
