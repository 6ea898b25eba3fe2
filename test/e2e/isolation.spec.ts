import { expect, test } from '#test/support/test.ts'

test.use({ models: 'none' })

test('the page is isolated, and the guard notices what it should', async ({ app, page }) => {
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true)
  expect(app.problems).toEqual([])

  await page.evaluate(() => void setTimeout(() => reportError(new Error('Left uncaught'))))
  await expect.poll(() => app.problems.join()).toContain('Left uncaught')
  app.problems.length = 0
})
