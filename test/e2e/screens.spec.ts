import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from '#test/support/test.ts'
import { answers, composer, say } from './support/ui.ts'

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

test('the palette and the shortcuts reach screens and chats by keyboard alone', async ({ page }, testInfo) => {
  await say(page, 'Our team is on the Pro plan')
  async function command(typed, shown) {
    await page.keyboard.press('ControlOrMeta+k')
    await expect(page.getByRole('combobox', { name: /Type a command/ })).toBeFocused()
    await page.keyboard.type(typed)
    await expect(page.getByRole('option').first()).toContainText(shown)
  }
  await command('settings', 'Settings: general')
  await page.keyboard.press('ArrowDown')
  await page.screenshot({ path: testInfo.outputPath('palette.png'), animations: 'disabled' })
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/settings\/answers$/)
  await command('pro plan', 'Our team')
  await page.keyboard.press('Enter')
  await expect(answers(page)).toHaveCount(1)
  await page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(page.getByRole('heading', { name: 'Ask your documents' })).toBeVisible()
  await expect(composer(page)).toBeFocused()
})
