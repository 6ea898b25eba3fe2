import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, composer, say } from '#test/support/ui.ts'

test('the palette and the shortcuts reach screens and chats by keyboard alone', async ({ page }) => {
  await say(page, 'Our team is on the Pro plan')
  async function command(typed, shown) {
    await page.keyboard.press('ControlOrMeta+k')
    await expect(page.getByRole('combobox', { name: /Type a command/ })).toBeFocused()
    await page.keyboard.type(typed)
    await expect(page.getByRole('option').first()).toContainText(shown)
  }
  await command('settings', 'Settings: general')
  await page.keyboard.press('ArrowDown')
  await review(page, 'palette')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/settings\/answers$/)
  await command('pro plan', 'Our team')
  await page.keyboard.press('Enter')
  await expect(answers(page)).toHaveCount(1)
  await page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(page.getByRole('heading', { name: 'Ask your documents' })).toBeVisible()
  await expect(composer(page)).toBeFocused()
})

test('an answer is announced as plain text, and its source takes the focus and gives it back', async ({
  page,
  driver,
}) => {
  await driver.add({ name: 'ferry.txt', content: 'The ferry leaves pier_2 at 7:40.' })
  const mark = (await say(page, 'When does the ferry leave?')).getByRole('button', { name: /^Source 1/ })
  await expect(page.getByRole('status').filter({ hasText: 'Alcove answered' })).toContainText('pier_2 at 7:40')
  await mark.press('Enter')
  const source = page.getByRole('complementary', { name: 'Source' })
  await expect(source).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(source).toBeHidden()
  await expect(mark).toBeFocused()
})

test('the chat list can be skipped, and on a phone the menu closes at Escape and at any link', async ({ page }) => {
  await page.goto('#/library')
  // The screen loads after the sidebar, and a key pressed before then has nothing to reach.
  const firstInContent = page.getByRole('button', { name: 'Watch a folder' })
  await expect(firstInContent).toBeVisible()
  await page.getByRole('button', { name: 'Skip to the content' }).press('Enter')
  await page.keyboard.press('Tab')
  await expect(firstInContent).toBeFocused()

  await page.setViewportSize({ width: 390, height: 800 })
  const menu = page.getByRole('navigation', { name: 'Main' })
  const opener = page.getByRole('button', { name: 'Menu', exact: true })
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => menu.getByRole('link', { name: 'Library' }).click(),
  ]) {
    await opener.press('Enter')
    await page.keyboard.press('Tab')
    await expect(menu.locator(':focus')).toBeVisible()
    await close()
    await expect(menu).toBeHidden()
    await expect(opener).toBeFocused()
  }
})
