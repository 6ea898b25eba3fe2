import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from '#test/support/test.ts'
import { answers, say } from './support/ui.ts'

const SCREENS = [
  'library',
  'memory',
  'personas',
  'personas/keeper',
  'settings/general',
  'settings/answers',
  'settings/models',
  'settings/storage',
  'settings/privacy',
]

test('axe finds no violation on any screen, light and wide or dark and narrow, and nothing overflows', async ({
  page,
}, testInfo) => {
  await page.getByRole('button', { name: 'Which plan includes single sign-on?' }).click()
  await expect(answers(page)).toContainText('Enterprise')
  for (const text of ['Our team is on the Pro plan', 'Do we get SSO?', 'Which documents mention a deposit?'])
    await say(page, text)
  const chat = new URL(page.url()).hash.slice(2)
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 390],
  ]) {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width, height: 800 })
    for (const screen of ['chat', chat, ...SCREENS]) {
      await page.goto(`#/${screen}`)
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
      const { violations } = await new AxeBuilder({ page }).analyze()
      await page.screenshot({
        path: testInfo.outputPath(`${colorScheme} ${screen.replace('/', ' ').slice(0, 18)}.png`),
      })
      expect.soft(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`)).toEqual([])
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
    }
  }
})
