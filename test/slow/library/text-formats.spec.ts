import { calendarOf } from '#test/support/calendar.ts'
import { dropFiles } from '#test/support/files.ts'
import { OVERSIZED } from '#test/support/oversized.ts'
import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { goTo } from '#test/support/ui.ts'

test.use({ models: 'none' })

test('a calendar offers its events, and a garbled file is mended by choosing its encoding', async ({
  page,
  driver,
}) => {
  await goTo(page, 'Library')
  const names = await driver.add({
    name: 'names.txt',
    content: Buffer.from('Jos\x8e rang about the caf\x8e.', 'latin1'),
  })
  const content = calendarOf('UID:1|SUMMARY:Choir|DTSTART;TZID=Asia/Tokyo:20990402T180000')
  await dropFiles(page, [{ name: 'club.ics', content }])
  await expect(page.getByText('“club.ics” has 1 coming event')).toBeVisible()
  await review(page, 'calendar offer')
  await expect(page.getByRole('button', { name: 'Add to agenda' })).toHaveCount(0)
  await page.getByRole('main').getByRole('button', { name: 'Add to the agenda' }).click()
  await expect(page.getByText('It has 1 coming event')).toBeHidden()
  expect(await driver.call('agenda.list', undefined)).toMatchObject([{ title: 'Choir' }])

  await page.getByRole('button', { name: 'Options for names.txt' }).click()
  await page.getByRole('menuitem', { name: 'Mend garbled letters' }).click()
  await page.getByLabel('Encoding').selectOption('macintosh')
  await expect(page.getByLabel('Sample')).toContainText('José')
  await review(page, 'encoding')
  await page.getByRole('button', { name: 'Read again' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await driver.call('documents.read', names)).toEqual([{ text: 'José rang about the café.' }])
})

test('a worker has the stack for the deepest file allowed, and loads every text reader', async ({ driver }) => {
  for (const [name, content] of [
    ['a.html', `${'<div>'.repeat(500)}${'<b>'.repeat(500)}Found`],
    ['a.json', `${'{"a":'.repeat(1000)}"Found",${'}'.repeat(1000)}`],
    ['a.rtf', `{\\rtf1 ${'{'.repeat(999)}Found${'}'.repeat(1000)}`],
    ['a.srt', '1\n00:00:01,000 --> 00:00:02,000\nFound'],
    ['a.vtt', 'WEBVTT\n\n00:01.000 --> 00:02.000\nFound'],
    ['a.mbox', 'From a Mon Mar 4 09:00:00 2024\nSubject: A\n\nFound'],
    ['a.ipynb', '{"cells": [{"cell_type": "markdown", "source": "[[x|Found]]"}]}'],
  ]) {
    const [{ text }] = await driver.call('documents.read', await driver.add({ name, content }))
    expect(text, name).toMatch(/Found$/)
  }
})

test('a file past a limit is refused by its name', async ({ driver }) => {
  for (const [name, limit, make] of OVERSIZED.filter(([one]) => one !== 'long.txt'))
    await expect(driver.add({ name, content: make() })).rejects.toThrow(limit)
})
