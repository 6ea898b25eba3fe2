import { dropFiles } from '#test/support/files.ts'
import { makeDocx, paragraph, run } from '#test/support/office.ts'
import { drawPdf } from '#test/support/pdf.ts'
import { review } from '#test/support/review.ts'
import { expect, test } from '#test/support/test.ts'
import { goTo, say } from '#test/support/ui.ts'

const marked = (text, mark) => `<w:r><w:rPr>${mark}</w:rPr><w:t>${text}</w:t></w:r>`
const LEASE = makeDocx(
  paragraph(`${run('The monthly rent is ')}${marked('£640', '<w:strike/>')}${run(' £685.')}`) +
    paragraph(
      `${run('The shed has a floor of 12 m')}${marked(2, '<w:vertAlign w:val="superscript"/>')}${run('.')}<w:r><w:commentReference w:id="1"/></w:r>`,
    ),
  { comments: `<w:comment w:id="1" w:author="Ines">${paragraph('The gutter was last cleared in March.')}</w:comment>` },
)
const TALK = `1\n00:00:04,000 --> 00:00:07,000\nGood evening, and welcome.\n
2\n01:02:05,000 --> 01:02:08,000\nThe viaduct was opened\n\n3\n01:02:08,000 --> 01:02:10,000\nin 1863, after nine years.`
const FINDINGS = [
  'Otters came back to the river.',
  'We counted 41 herons at the weir.',
  'The reeds were cut in autumn.',
]

test('answers quote what stands, label comments, and cite times and printed pages', async ({ page }) => {
  const survey = await drawPdf(
    ({ write, number }) => [write(FINDINGS[number - 1], 90, 700), write(`${310 + number}`, 290, 40)],
    FINDINGS.length,
  )
  await dropFiles(page, [
    { name: 'lease.docx', content: LEASE },
    { name: 'talk.srt', content: TALK },
    { name: 'survey.pdf', content: survey },
  ])
  await expect(page.getByText('Added 3 documents')).toBeVisible()
  const source = page.getByRole('complementary', { name: 'Source' })

  const rent = await say(page, 'How much is the monthly rent?')
  await expect(rent).toContainText('The monthly rent is £685.')
  await rent.getByRole('button', { name: /^Source 1/ }).click()
  await expect(source.locator('del')).toHaveText('£640')
  await expect(source).toContainText('12 m²')
  await review(page, 'struck text')
  await expect(await say(page, 'When was the gutter last cleared?')).toContainText(/Comment by Ines:.*March/)

  const opened = await say(page, 'When was the viaduct opened?')
  await opened.getByRole('button', { name: 'Source 1: talk.srt, 1:02:05' }).click()
  await expect(source.locator('mark')).toContainText('opened in 1863')
  await review(page, 'subtitles')

  const counted = await say(page, 'What does page 312 of the survey say?')
  await expect(counted).toContainText('41 herons')
  await counted.getByRole('button', { name: 'Source 1: survey.pdf, page 312' }).click()
  await expect(source.locator('mark[style]').first()).toBeVisible()
  await review(page, 'printed page')

  await goTo(page, 'Library')
  await expect(page.getByText('It has struck-out text')).toBeVisible()
  await review(page, 'library')
})
