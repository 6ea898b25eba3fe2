import { listen, trySending } from '#test/support/listener.ts'
import { expect, test } from '#test/support/test.ts'
import { goTo, say } from '#test/support/ui.ts'

test('nothing in an answer, a document or a card reaches another server, and no worker can', async ({
  app,
  page,
  driver,
  context,
}) => {
  const { url, received, close } = await listen()
  const bait = `![picture](${url}) <img src="${url}"> <link rel="stylesheet" href="${url}"> [the ledger](${url})`
  const told = []
  context.on('request', (request) => told.push(request.url()))
  context.on('console', (message) => told.push(message.text()))

  await driver.add({ name: 'bait.txt', content: `The zebra ledger is here: ${bait}` })
  await driver.add({ name: 'bait.html', content: `<p>Other words. ${bait}</p><script>fetch("${url}")</script>` })
  await (await say(page, 'Where is the zebra ledger?')).getByRole('button', { name: /^Source 1/ }).click()
  await expect(page.getByRole('complementary')).toContainText('<img src=')
  await driver.importPersona({
    name: 'card.json',
    content: JSON.stringify({ name: 'Bait', description: bait, first_mes: bait, avatar: url }),
  })
  await goTo(page, 'Personas')
  await page.getByRole('listitem').filter({ hasText: 'Bait' }).getByRole('button', { name: 'Chat' }).click()
  await expect(page.getByRole('article')).toContainText('[Image not loaded: picture] [Image not loaded]')
  await expect(page.getByRole('link', { name: `(${url})` })).toBeVisible()
  expect([app.problems, [...told, page.url()].filter((text) => /zebra/i.test(text))]).toEqual([[], []])

  // The runtime's own threads sleep in a way that no script can wake.
  const senders = [
    page,
    ...page.workers().filter((worker) => /\/(?:assistant|embedding|reader)-/.test(worker.url())),
    ...context.serviceWorkers(),
  ]
  expect(senders.length).toBeGreaterThanOrEqual(4)
  for (const sender of senders) expect(await trySending(sender, url)).toBe('refused')
  close()
  expect(received).toEqual([])
  app.problems.length = 0
})

test('the Privacy screen tells what is stored and downloaded, and erases it all', async ({ page, driver }) => {
  await driver.add({ name: 'a.txt', content: 'Some words.' })
  await driver.ask('I keep bees.')
  await driver.call('profiles.create', { name: 'Second' })
  await driver.add({ name: 'b.txt', content: 'Other words.' })
  await goTo(page, 'Settings')
  await goTo(page, 'Privacy')
  await expect(page.getByRole('main')).toContainText(
    /has 1 document, 0 chats.*Xenova\/all-MiniLM-L6-v2.*huggingface\.co/,
  )
  await page.getByRole('button', { name: 'Erase everything' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Erase everything' }).click()
  await expect(page.getByText('115 MB').first()).toBeVisible()
  expect([
    (await driver.call('profiles.list', undefined)).profiles.length,
    await driver.call('documents.list', undefined),
    await driver.call('memory.list', undefined),
  ]).toEqual([1, [], []])
  expect(
    await page.evaluate(async () => [
      (await indexedDB.databases()).length,
      await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
    ]),
  ).toEqual([3, []])
})
