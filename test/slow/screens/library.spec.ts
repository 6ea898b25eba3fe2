import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { goTo, say } from '#test/support/ui.ts'

test.use({ models: 'none' })

test('a library is put in order: samples, names, tags, filters, many at once, and a new version', async ({
  page,
  driver,
}) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click()
  const titles = page.getByRole('list', { name: 'Documents' }).getByRole('button', { name: /^(?!Options)/ })
  const tick = (name, options) => page.getByRole('checkbox', { name: `Select ${name}` }).click(options)
  const filter = (name, label) => page.getByRole('combobox', { name }).selectOption({ label })
  const search = page.getByRole('searchbox', { name: 'Search inside your documents' })
  async function choose(button, item) {
    await press(button)
    await page.getByRole('menu').getByText(item, { exact: true }).click()
  }

  await goTo(page, 'Library')
  await press('Add the samples')
  await expect(titles).toHaveCount(3)
  await driver.call('projects.create', { name: 'Flat' })
  await driver.add({ name: 'lease.txt', content: 'The rent is £900 a month.' })
  await driver.add({ name: 'bills.csv', content: 'Bill,Paid\nWater,30\nRent,900' })
  await driver.add({ name: 'hotel.html', content: '<h1>Hotel</h1><p>Bicycles are for rent.</p>' })
  await expect(page.getByText('answers no longer draw on the samples')).toBeVisible()
  await review(page, 'library with samples')
  await press('Remove the samples')
  await expect(titles).toHaveText(['hotel.html', 'bills.csv', 'lease.txt'])

  await choose('Options for lease.txt', 'Rename')
  await page.getByLabel('Name', { exact: true }).fill('Agreement')
  await page.keyboard.press('Enter')
  await choose('Sort: Newest', 'Name')
  await expect(titles).toHaveText(['Agreement', 'bills.csv', 'hotel.html'])

  await tick('Agreement')
  await tick('hotel.html', { modifiers: ['Shift'] })
  await expect(page.getByText('3 selected')).toBeVisible()
  await tick('hotel.html')
  await choose('Move', 'Flat')
  await press('Tag')
  await page.getByLabel('New tags').fill('home, 2026')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await review(page, 'library selection')

  await filter('Project', 'Flat')
  await search.fill('rent')
  const passages = page.getByRole('list', { name: 'Passages' }).getByRole('listitem')
  await expect(passages).toHaveCount(2)
  await review(page, 'library search')
  await filter('Type', 'Sheets')
  await expect(passages).toHaveText([/bills\.csv/])
  await search.fill('bicycles')
  await expect(page.getByRole('heading', { name: 'Nothing found' })).toBeVisible()
  await search.fill('')
  await filter('Type', 'Web pages')
  await press('Clear the filters')

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    choose('Options for Agreement', 'Replace with another file'),
  ])
  await chooser.setFiles({ name: 'new.txt', mimeType: 'text/plain', buffer: Buffer.from('The rent is £950 a month.') })
  await press('Replace')
  await expect(page.getByText('Replaced “Agreement”')).toBeVisible()
  await tick('Agreement')
  await press('Ask')
  await expect(await say(page, 'How much is the rent a month?')).toContainText(/£950.*Agreement/s)

  await goTo(page, 'Library')
  await tick('all')
  await filter('Tag', 'home')
  await press('Remove')
  await expect(page.getByRole('dialog')).toContainText('Remove 2 documents?')
  await press('Remove')
  await expect(titles).toHaveText(['hotel.html'])
})
