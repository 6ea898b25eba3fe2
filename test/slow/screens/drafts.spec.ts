import { readFile } from 'node:fs/promises'
import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { say } from '#test/support/ui.ts'

const MINUTES = `# Allotment minutes

Present: Femi Ade and Greta Lind.

The gate is broken. Femi will mend it by 2 May. The plot rent rises to £45 from 1 June. Greta is to order the compost.`

test('a draft is edited, copied and downloaded, and a letter with no model offers one', async ({
  page,
  context,
  driver,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await driver.add({ name: 'minutes.md', content: MINUTES })
  await say(page, 'turn these minutes into a list of actions')
  const draft = page.getByRole('figure', { name: 'Draft' })
  const edited = '- Femi will mend the gate by 2 May.\n- Greta is to order the compost by [date].'
  await draft.getByRole('button', { name: 'Edit' }).click()
  await draft.getByRole('textbox').fill(edited)
  await review(page, 'editing a draft')
  await draft.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(draft.locator('mark')).toHaveText('[date]')
  await review(page, 'a draft')

  await draft.getByRole('button', { name: 'Copy text' }).click()
  await expect(page.getByText('Copied, with 1 blank to fill in')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(edited)
  const download = page.waitForEvent('download')
  await draft.getByRole('button', { name: 'Download' }).click()
  expect(await readFile(await (await download).path(), 'utf8')).toBe(`${edited}\n`)

  const facts = await say(page, 'write an email to members about the plot rent going up')
  await expect(facts).toContainText(/£45.*SmolLM2 1\.7B.*Download 3\.4 GB/s)
  await review(page, 'the facts for a draft')
})

test('a message that was kept as a note can be sent again as a request for a draft', async ({ page, driver }) => {
  await driver.add({ name: 'minutes.md', content: MINUTES })
  const noted = await say(page, 'i cant afford the higher plot rent')
  await noted.getByRole('button', { name: 'Ask another way' }).click()
  await page.screenshot({ path: test.info().outputPath('other ways.png') })
  await page.getByRole('menuitem', { name: 'As a request for a draft' }).click()
  await expect(page.getByText('Here is what I found for your draft:').first()).toBeVisible()
  expect(await driver.call('memory.list', undefined)).toEqual([])
})
