import { LLAMA_1B } from '#models/catalogue/webllm.ts'
import { withApp } from '#test/support/app.ts'
import { drive } from '#test/support/drive.ts'
import { answerPlainly, serveWithMockHub } from '#test/support/mock-hub.ts'
import { expect, test } from '#test/support/test.ts'

const WITH_SOFTWARE_GPU = { args: ['--enable-unsafe-webgpu'] }

test('a software adapter is not taken for a GPU; when forced, the real WebLLM fails to load and the ladder steps down', () =>
  serveWithMockHub(({ serve, asked }) =>
    withApp({ serve, browser: WITH_SOFTWARE_GPU }, async (app) => {
      const { call } = drive(app)
      const runnable = async () =>
        (await call('models.status', undefined)).models.find(({ id }) => id === LLAMA_1B.id).runnable
      expect(await runnable()).toBe(false)
      await call('models.useSoftwareGpu', { used: true })
      expect(await runnable()).toBe(true)

      const code = await app.page.evaluate(
        (chat) => window.alcove.models.install({ chat }).catch((error) => error.code),
        LLAMA_1B.id,
      )
      expect(code).toBe('model-failed')
      // Each once: WebLLM found what Alcove had stored for it.
      expect(asked.map((path) => path.split('/').at(-1))).toEqual([
        'tensor-cache.json',
        LLAMA_1B.builds.f32.library,
        'mlc-chat-config.json',
        'tokenizer.json',
        'params_shard_0.bin',
        'params_shard_1.bin',
      ])
      await expect(
        app.page.getByText(/Llama 3.2 1B on the graphics processor did not work.*Answers are quotes for now/),
      ).toBeVisible()
      await expect(app.page.getByRole('button', { name: 'Download SmolLM2 360M (726 MB)' })).toBeVisible()
    }),
  ))

test('a GPU model that arrives by half is not chosen, and can be resumed or deleted after a reload', () =>
  serveWithMockHub(
    ({ serve }) =>
      withApp({ serve, browser: WITH_SOFTWARE_GPU }, async (app) => {
        const { page } = app
        const { call } = drive(app)
        const listing = async () => (await call('models.status', undefined)).models.find(({ id }) => id === LLAMA_1B.id)
        await call('models.useSoftwareGpu', { used: true })
        await expect(call('models.install', { chat: LLAMA_1B.id })).rejects.toThrow('status 404')

        await page.goto(page.url().replace(/#.*|$/, '#/settings/models'))
        await page.reload()
        const row = page.getByRole('listitem').filter({ hasText: LLAMA_1B.name })
        await expect(row.getByRole('button', { name: 'Resume' })).toBeVisible()
        expect(await listing()).toMatchObject({ state: 'paused', progress: 0.5, chosen: false })
        await page.screenshot({ path: test.info().outputPath('half.png') })
        await row.getByRole('button', { name: 'Delete' }).click()
        await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
        await expect.poll(listing).toMatchObject({ state: 'absent', wanted: false })
      }),
    {
      answer: (request, response) =>
        request.url.endsWith('shard_1.bin') ? response.writeHead(404).end() : answerPlainly(request, response),
    },
  ))
