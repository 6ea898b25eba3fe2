import { expect, test } from '#test/support/test.ts'
import { goTo } from '#test/support/ui.ts'

test('an encrypted backup made on the screen restores whole, and the old data is set aside', async ({
  page,
  driver,
}) => {
  await driver.add({ name: 'ferry.txt', content: 'The ferry leaves at 7:40.' })
  await driver.ask('I keep bees.')
  await goTo(page, 'Settings')
  await goTo(page, 'Storage')
  await page.getByLabel('Passphrase').fill('correct horse')
  await page.getByLabel('Type it again').fill('correct horse')
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Make a backup' }).click()
  const path = await (await download).path()
  await expect(page.getByText(/Last made/)).toBeVisible()
  await driver.ask('I own a canoe.')

  async function restore(passphrase) {
    await page.getByLabel('Passphrase').fill(passphrase)
    const chooser = page.waitForEvent('filechooser')
    await page.getByRole('button', { name: 'Restore' }).click()
    await (await chooser).setFiles(path)
    await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click()
  }
  const remembered = async () => (await driver.call('memory.list', undefined)).map(({ text }) => text)
  await restore('wrong')
  await expect(page.getByRole('alert')).toContainText('does not open this backup')
  expect(await remembered()).toHaveLength(2)
  await restore('correct horse')
  await expect(page.getByText('The backup is restored.')).toBeVisible()
  expect(await remembered()).toEqual(['I keep bees.'])
  expect((await driver.ask('When does the boat depart?')).text).toContain('7:40')
  await page.getByRole('button', { name: 'Go back to it' }).click()
  await expect.poll(remembered).toHaveLength(2)
})
