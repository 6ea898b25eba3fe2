import { expect, test } from '#test/support/test.ts'

test.use({ models: 'none' })

test('a browser that is too old, or has WebAssembly switched off, is told so in place of the app', async ({ app }) => {
  for (const [removal, message] of [
    ['delete Promise.try', /too old.*Chrome 128/],
    ['delete window.WebAssembly', /needs WebAssembly/],
  ]) {
    const page = await app.context.newPage()
    await page.addInitScript(removal)
    await page.goto(app.url)
    await expect(page.getByRole('heading')).toHaveText(['Alcove cannot run here'])
    await expect(page.getByRole('main')).toContainText(message)
    await page.screenshot({ path: test.info().outputPath('refused.png') })
  }
})
