import { beforeAll, expect, test } from 'vitest'
import { describePlace } from '#shared/place.ts'
import { drawPdf } from '#test/support/pdf.ts'
import { realAssistant } from '../support/real-assistant.ts'

const { add, ask } = realAssistant()

beforeAll(async () => {
  await add(
    'lab.html',
    `<p>Each dish was seeded with 10<sup>6</sup> cells.<p>The dose for a kitten is <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> tablet.
    <p>One drop holds 25 <font face="Symbol">m</font>g of the drug.<p>The bench fee is <s>£80</s> £95 a week.`,
  )
  const subjects = ['Otters hunt at dusk.', 'Herons nest in the alders.', 'Eels leave in autumn.']
  await add(
    'river.pdf',
    await drawPdf(
      ({ write, number }) => [write(subjects[number - 1], 90, 600), write(String(56 + number), 290, 40)],
      3,
    ),
  )
})

test.each([
  ['How many cells were in each dish?', '10⁶ cells'],
  ['What is the dose for a kitten?', '½ tablet'],
  ['How much of the drug is in one drop?', '25 μg'],
  ['What is the bench fee?', 'fee is £95'],
])('%s', async (question, text) => expect((await ask(question)).text).toContain(text))

test('a page is found and cited by its printed number', async () => {
  const { text, citations } = await ask('What does page 58 say?')
  expect(text).toContain('Herons')
  expect([citations[0].page, describePlace(citations[0])]).toEqual([2, 'river.pdf, page 58'])
})
