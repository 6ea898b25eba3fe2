import { withApp } from '#test/support/app.ts'
import { drive } from '#test/support/drive.ts'
import { makeDocx, paragraph } from '#test/support/office.ts'
import { makePdf } from '#test/support/pdf.ts'
import { pictureOf } from '#test/support/picture.ts'
import { serveStatically } from '#test/support/static-host.ts'
import { expect, test } from '#test/support/test.ts'
import { goTo, say, untilStored } from '#test/support/ui.ts'

test.describe('with a chat model', () => {
  test.use({ models: 'chat' })

  test('with the server stopped, the app opens, reads a PDF, a DOCX and a picture, and answers with the model', async ({
    app,
    driver,
  }) => {
    await goTo(app.page, 'Settings')
    await expect(app.page.getByText('Ready offline')).toHaveCount(3)
    await untilStored(app.page)
    await app.stopServer()
    const page = await app.restart()
    await driver.add({ name: 'a.pdf', content: await makePdf([['The ferry leaves at 7:40.']]) })
    await driver.add({ name: 'b.docx', content: makeDocx(paragraph('The museum is closed on Mondays.')) })
    await driver.add({ name: 'c.png', content: await pictureOf(page, 'The bakery sells rye bread.') })
    expect((await driver.call('documents.search', { query: 'bakery' }))[0].text).toContain('rye bread')
    await driver.call('settings.updateAnswers', { grounding: 'checked' })
    const answer = await driver.ask('When is the museum closed?')
    expect(answer.text).toContain('Mondays')
    expect((await driver.call('chats.trace', answer)).draft).toMatch(/\w/)
    await (await say(page, 'When does the ferry leave?')).getByRole('button', { name: /^Source 1/ }).click()
    await expect(page.locator('mark[style]').first()).toBeVisible()
    expect(
      await page.evaluate(async () => [
        crossOriginIsolated,
        (await fetch('./')).headers.get('Content-Security-Policy').includes('huggingface'),
      ]),
    ).toEqual([true, false])
  })
})

test('on a static host under a sub-path it works on one thread, and the service worker then isolates it', async () => {
  // This host has no mirror, so the profile with the models is made under `alcove` first.
  await withApp({}, async () => {})
  await withApp({ serve: serveStatically }, async (app) => {
    const driver = drive(app)
    expect(await app.page.evaluate(() => crossOriginIsolated)).toBe(false)
    await driver.add({ name: 'a.pdf', content: await makePdf([['The ferry leaves at 7:40.']]) })
    expect((await driver.ask('When does the boat depart?')).citations).toMatchObject([{ page: 1 }])
    await untilStored(app.page)
    await app.page.reload()
    expect(await app.page.evaluate(() => crossOriginIsolated)).toBe(true)
    expect((await driver.ask('When does the boat depart?')).citations).toMatchObject([{ page: 1 }])
  })
})
