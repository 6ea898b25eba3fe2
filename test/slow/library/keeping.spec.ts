import { readFile } from 'node:fs/promises'
import { visit } from '#test/support/browser.ts'
import { dropFiles } from '#test/support/files.ts'
import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, goTo, say } from '#test/support/ui.ts'

const YEAR = new Date().getFullYear() + 1
const HIRE = {
  name: 'hall hire.md',
  content: `# Hall hire agreement

This agreement is between Wrenfield Halls Ltd and Maria Okonjo, for the hire of the main hall.

## Payment

The hire fee is £640. The hirer must pay a damage deposit of £150. The balance is due on 14 May ${YEAR}.

## Cancelling

The hirer must give 30 days' notice to cancel.`,
}

test('a new file shows its overview, whose dates go on the agenda and whose questions are answered', async ({
  page,
}) => {
  await dropFiles(page, [HIRE])
  const overview = page.getByRole('region', { name: 'Overview' })
  const questions = overview.getByRole('list', { name: 'Questions that it answers' }).getByRole('button')
  await expect(questions).toHaveCount(3)
  await expect(overview.getByRole('list', { name: 'Parties' })).toContainText('Maria Okonjo')
  await review(page, 'overview in a new chat')
  await overview.getByRole('button', { name: 'Add to agenda' }).click()
  await expect(overview.getByText('On the agenda')).toBeVisible()
  await review(page, 'key facts')
  await questions.first().click()
  await expect(answers(page).getByText('From your documents', { exact: true })).toBeVisible()
  await goTo(page, 'Agenda')
  await expect(page.getByRole('main')).toContainText('The balance is due')

  await goTo(page, 'Library')
  await page.getByRole('button', { name: 'Close the overview' }).click()
  await page.getByRole('button', { name: 'Options for hall hire.md' }).click()
  await page.getByRole('menuitem', { name: 'Overview' }).click()
  const source = page.getByRole('complementary', { name: 'Source' })
  await expect(source.getByRole('list', { name: 'Questions that it answers' })).toBeVisible()
  await review(page, 'overview of a source')
  await source.getByRole('list', { name: 'Sums' }).getByRole('button').first().click()
  await expect(source.locator('mark')).toContainText('£640')
})

test('an answer and a quote are saved, edited, found and exported, and two tabs lose nothing', async ({
  app,
  page,
  driver,
}) => {
  await driver.add(HIRE)
  const answer = await say(page, 'How much is the damage deposit?')
  await answer.getByRole('list', { name: 'Sources' }).getByRole('button').first().click()
  await page.getByRole('complementary', { name: 'Source' }).getByText('notice to cancel').selectText()
  await page.getByRole('button', { name: 'Save quote' }).click()
  await page.getByRole('button', { name: 'Close the source' }).click()
  await answer.getByRole('button', { name: 'Save to notebook' }).click()
  await goTo(page, 'Notebook')
  await expect(page.getByRole('list', { name: 'Notes' }).getByRole('listitem')).toHaveCount(2)
  await review(page, 'notebook')

  await page.getByRole('list', { name: 'Notes' }).getByRole('link', { name: 'How much is the damage deposit?' }).click()
  await expect(page.getByRole('heading', { name: 'Sources' })).toBeVisible()
  await review(page, 'note')
  const other = await visit(await app.context.newPage(), page.url())
  await page.getByRole('main').getByText('Edit', { exact: true }).click()
  const text = page.getByRole('textbox', { name: 'Text' })
  await text.fill(`${await text.inputValue()}\n\nThe caretaker keeps the spare key in the vestry.`)
  await expect(other.getByRole('main')).toContainText('vestry')
  await other.close()
  await review(page, 'note being edited')

  // Another tab saves while this one has words that are not saved yet.
  await text.evaluate(async (field) => {
    field.focus()
    document.execCommand('insertText', false, ' Typed here.')
    const [{ id, markdown }] = await window.alcove.notebook.list()
    await window.alcove.notebook.edit(id, { markdown: `${markdown} Typed there.` })
  })
  await expect
    .poll(async () => JSON.stringify(await page.evaluate(() => window.alcove.notebook.list())))
    .toContain('Typed here.')
  expect(JSON.stringify(await page.evaluate(() => window.alcove.notebook.list()))).toContain('Typed there.')

  await page.getByRole('button', { name: 'Options for this note' }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('menuitem', { name: 'Export as Markdown' }).click()
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /£150.*vestry.*## Sources\n\n\[1\] hall hire\.md/s,
  )
  await goTo(page, 'New chat')
  await expect(await say(page, 'Where does the caretaker keep the spare key?')).toContainText(
    /vestry.*From your notebook/s,
  )
  await review(page, 'answer from the notebook')

  await goTo(page, 'Notebook')
  const notes = page.getByRole('list', { name: 'Notes' }).getByRole('link')
  for (const typed of ['Meter readings', '']) {
    await page.getByRole('button', { name: 'New note' }).click()
    await expect(text).toBeFocused()
    await page.keyboard.type(typed)
    await goTo(page, 'Notebook')
    await expect(notes.first()).toHaveText('Meter readings')
  }
  await expect(notes).toHaveCount(4)
})
