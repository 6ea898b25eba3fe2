import { drawPdf, makePdf } from '#test/support/pdf.ts'
import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { composer, goTo, say } from '#test/support/ui.ts'

test.use({ models: 'none' })

const sourceIn = (page) => page.getByRole('complementary', { name: 'Source' })

test.beforeEach(async ({ driver }) => {
  const content = await makePdf([
    ['# Oven manual', 'Keep the door shut while the grill is on.'],
    ['# Cleaning', 'Wipe the door with a damp cloth.', 'The self-cleaning cycle takes 90 minutes.'],
    ['# Repairs', 'A cracked door is replaced free of charge.'],
  ])
  await driver.add({ name: 'manual.pdf', content })
})

test('a PDF is zoomed and searched, as pages and as text', async ({ page }) => {
  const source = sourceIn(page)
  const [pageNumber, count] = [source.getByLabel('Page number'), source.getByRole('status')]
  await (await say(page, 'How long does the self-cleaning cycle take?'))
    .getByRole('button', { name: /^Source 1/ })
    .click()
  const canvas = source.locator('canvas')
  const sizes = () => canvas.evaluate(({ width, clientWidth }) => ({ width, clientWidth }))
  const fitted = await sizes()
  for (let times = 0; times < 2; times++) await source.getByRole('button', { name: 'Zoom in' }).click()
  await expect.poll(async () => (await sizes()).width).toBeGreaterThan(1.9 * fitted.width)
  await review(page, 'zoomed')
  await source.getByRole('button', { name: '200%' }).click()
  await expect.poll(async () => (await sizes()).clientWidth).toBe(fitted.clientWidth)

  await page.keyboard.press('ControlOrMeta+f')
  await page.keyboard.type('DOOR')
  await expect(count).toHaveText('2 of 3')
  await review(page, 'find')
  for (const number of ['3', '1']) {
    await page.keyboard.press('Enter')
    await expect(count).toHaveText(`${number} of 3`)
    await expect(pageNumber).toHaveValue(number)
  }
  // The mark and the selectable words are placed by different means, so each checks the other.
  const words = await source.getByText('Keep the door shut').boundingBox()
  const mark = await source.locator('mark').boundingBox()
  expect(Math.abs(mark.y - words.y)).toBeLessThan(words.height / 2)
  expect((mark.x - words.x) / words.width).toBeCloseTo(0.25, 1)
  await page.keyboard.type('bell')
  await expect(count).toHaveText('Not found')
  await page.keyboard.press('Escape')
  await pageNumber.fill('99')
  await pageNumber.press('Enter')
  await expect(source).toContainText('A cracked door')

  await source.getByRole('radio', { name: 'Text' }).check()
  await source.getByRole('searchbox').fill('door')
  await expect(source.locator('mark')).toHaveText(['door', 'door', 'door'])
  await review(page, 'find in text')
})

test('on a phone, a selection is asked about, and Back closes the source', async ({ page }) => {
  const source = sourceIn(page)
  await goTo(page, 'Library')
  await page.setViewportSize({ width: 390, height: 800 })
  const open = () => page.getByRole('button', { name: 'manual.pdf', exact: true }).click()
  for (const close of [() => page.goBack(), () => source.getByRole('button', { name: 'Close the source' }).click()]) {
    await open()
    await expect(source.locator('canvas')).toBeVisible()
    await close()
    await expect(source).toBeHidden()
    await expect.poll(() => page.evaluate(() => [location.hash, history.state])).toEqual(['#/library', null])
  }

  await open()
  await source.getByText('Keep the door shut').selectText()
  const ask = source.getByRole('button', { name: 'Ask about this' })
  await expect(ask).toBeVisible()
  await page.screenshot({ path: test.info().outputPath('selection.png') })
  // In the order of a tap on a touch screen.
  await ask.dispatchEvent('pointerdown')
  await page.evaluate(() => {
    getSelection().removeAllRanges()
    return new Promise((resolve) => document.addEventListener('selectionchange', resolve))
  })
  await ask.click()
  await expect(source).toBeHidden()
  await expect(page.getByText('manual.pdf, page 1: Keep the door shut while the grill is on.')).toBeInViewport()
  await expect(composer(page)).toBeFocused()
  await page.goBack()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Library')
})

test('a citation has the printed page number, and its highlight goes round struck words', async ({ page, driver }) => {
  const content = await drawPdf(({ write, rule, number }) => {
    write(String(210 + number), 290, 40)
    if (number === 1) return write('This agreement is between the harbour trust and the sailing club.', 90, 700)
    const from = write('The mooring fee is ', 90, 700)
    const to = write('£40', from, 700)
    rule(from, to, 703.3)
    const power = write(' £55 for each 10 m', to, 700)
    write('2', power, 704.5, { size: 8 })
    return write(' of water.', power + 4.5, 700)
  }, 2)
  await driver.add({ name: 'moorings.pdf', content })
  const answer = await say(page, 'What is the mooring fee?')
  await expect(answer).toContainText('fee is £55 for each 10 m² of water')
  await answer.getByRole('button', { name: /^Source 1.*page 212/ }).click()
  const source = sourceIn(page)
  await expect(source).toContainText('of 2 (p. 212)')
  await expect(source.locator('mark').first()).toBeVisible()
  await review(page, 'struck-page')
  await source.getByText('Text', { exact: true }).click()
  await expect(source.locator('mark del')).toHaveText('£40')
  await review(page, 'struck-text')
})
