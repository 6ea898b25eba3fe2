import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { dropFolder, willPick } from '#test/support/disk-folder.ts'
import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, goTo, say } from '#test/support/ui.ts'

const names = (page) => page.evaluate(async () => (await window.alcove.documents.list()).map(({ name }) => name).sort())

async function papers() {
  const folder = test.info().outputPath('Papers')
  await mkdir(join(folder, 'flat'), { recursive: true })
  await writeFile(join(folder, 'ferry.txt'), 'The ferry leaves at 7:40.\n\nBicycles travel free.')
  await writeFile(join(folder, 'flat/rent.txt'), 'The rent is £900 a month.')
  await writeFile(join(folder, 'torn.pdf'), '%PDF-1.7 and nothing more')
  return folder
}

test('a watched folder is followed by itself, old citations still open, and out of reach it deletes nothing', async ({
  page,
}) => {
  const folder = await papers()
  await goTo(page, 'Library')
  await willPick(page, folder)
  await page.getByRole('button', { name: 'Watch a folder' }).click()
  await expect(page.getByText('“Papers”: 2 added, 1 not read')).toBeVisible()
  await page.getByText('1 file was not read').click()
  await review(page, 'watched folder')
  await goTo(page, 'New chat')
  await say(page, 'What is the monthly rent?')
  await say(page, 'When does the ferry leave?')

  await writeFile(join(folder, 'ferry.txt'), 'The ferry leaves at 8:15.\n\nBicycles travel free.')
  await rename(join(folder, 'flat/rent.txt'), join(folder, 'lease.txt'))
  await rm(join(folder, 'torn.pdf'))
  await expect.poll(() => names(page)).toEqual(['ferry.txt', 'lease.txt'])
  await expect(await say(page, 'When does the ferry leave?')).toContainText('8:15')
  const source = page.getByRole('complementary', { name: 'Source' })
  const open = (at) => answers(page).nth(at).getByRole('list', { name: 'Sources' }).getByRole('button').first().click()
  await open(0)
  await expect(source.getByRole('heading', { name: 'lease.txt' })).toBeVisible()
  await expect(source.locator('mark')).toContainText('£900')
  await open(1)
  await expect(source).toContainText(/has changed.*7:40/)
  await review(page, 'changed source')
  await page.getByRole('button', { name: 'Close the source' }).click()
  expect((await readdir(folder, { recursive: true })).sort()).toEqual(['ferry.txt', 'flat', 'lease.txt'])

  await goTo(page, 'Library')
  await rename(folder, `${folder} away`)
  await expect(page.getByText('“Papers” cannot be opened')).toBeVisible()
  await review(page, 'folder out of reach')
  expect(await names(page)).toEqual(['ferry.txt', 'lease.txt'])
  await rm(join(`${folder} away`, 'lease.txt'))
  await rename(`${folder} away`, folder)
  await expect.poll(() => names(page)).toEqual(['ferry.txt'])
  await expect(page.getByText('cannot be opened')).toBeHidden()

  await page.reload()
  await expect(page.getByText('The browser needs your permission')).toBeVisible()
  await review(page, 'folder needs permission')
  expect(await names(page)).toEqual(['ferry.txt'])
  await willPick(page, folder)
  await page.getByRole('button', { name: 'Watch a folder' }).click()
  await expect(page.getByText('“Papers” is up to date')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Folders' }).getByRole('listitem')).toHaveCount(1)
})

test('where the browser cannot keep a folder, adding or dropping it again takes in what changed', async ({ page }) => {
  const folder = await papers()
  await page.addInitScript(() => delete window.showDirectoryPicker)
  await page.reload()
  await goTo(page, 'Library')
  async function pick(name) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByRole('button', { name }).click()])
    await chooser.setFiles(folder)
  }
  await pick('Add a folder')
  await expect(page.getByText('“Papers”: 2 added')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Watch a folder' })).toBeHidden()
  await writeFile(join(folder, 'ferry.txt'), 'The ferry leaves at 8:15.')
  await rm(join(folder, 'flat'), { recursive: true })
  await pick('Add again')
  await expect(page.getByText('“Papers”: 1 changed, 1 removed')).toBeVisible()
  expect(await names(page)).toEqual(['ferry.txt'])

  await rename(join(folder, 'ferry.txt'), join(folder, 'boat.txt'))
  await writeFile(join(folder, 'bins.txt'), 'The bins are emptied on Tuesdays.')
  await dropFolder(page, folder)
  await expect(page.getByText('“Papers”: 1 added, 1 renamed')).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Overview of bins.txt' })).toBeVisible()
  expect(await names(page)).toEqual(['bins.txt', 'boat.txt'])
})
