import { drive } from '#test/support/drive.ts'
import { expect, test } from '#test/support/test.ts'
import { answers, composer, goTo, say } from '#test/support/ui.ts'

const button = (page, name) => page.getByRole('button', { name, exact: true })

test('what is pasted into a project, or said in a chat that moves there, answers there alone and in both tabs', async ({
  app,
  page,
}) => {
  const other = await app.openTab()
  await button(page, 'Add a project').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Allotment')
  await page.keyboard.press('Enter')
  await say(page, 'The padlock on my shed opens with 8052')
  await page.getByRole('button', { name: /^Options for The padlock/ }).click()
  await page.getByRole('menu').getByText('Allotment', { exact: true }).click()
  await expect(page.getByRole('main').getByRole('button', { name: 'Allotment' })).toBeVisible()
  await composer(page).evaluate((box) => {
    const clipboardData = new DataTransfer()
    clipboardData.items.add(new File(['Hosepipes may be used after 6 pm.'], 'rules.txt'))
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  })
  await expect(page.getByText('Added “rules.txt”')).toBeVisible()

  const questions = ['What opens the padlock on my shed?', 'When may hosepipes be used?']
  for (const question of questions) await expect(await say(other, question)).not.toContainText(/8052|6 pm/)
  await goTo(other, 'New chat')
  await button(other, 'No project').click()
  await other.getByRole('menu').getByText('Allotment', { exact: true }).click()
  for (const question of questions) await say(other, question)
  await expect(answers(other)).toHaveText([/8052/, /6 pm/])
})

test('a large sheet that another tab removes while it is indexed is cancelled, and holds nothing up', async ({
  app,
  page,
  driver,
}) => {
  const { call } = drive({ page: await app.openTab() })
  const adding = page.evaluate(() => {
    const rows = Array.from(
      { length: 2000 },
      (_, at) => `Pump ${at},Serviced by crew ${at % 9} in bay ${at % 31},${at * 3}`,
    )
    const file = new File([['Item,Remark,Cost', ...rows].join('\n')], 'pumps.csv')
    return window.alcove.documents.add(file).catch(({ code }) => code)
  })
  await expect.poll(() => call('documents.list', undefined), { intervals: [100] }).toHaveLength(1)
  await call('documents.remove', (await call('documents.list', undefined))[0])
  expect(await adding).toBe('cancelled')
  await driver.add({ name: 'ferry.txt', content: 'The ferry leaves at 7:40.' })
  expect(await call('documents.list', undefined)).toMatchObject([{ name: 'ferry.txt' }])
})
