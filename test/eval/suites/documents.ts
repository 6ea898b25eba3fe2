import { join } from 'node:path'
import { z } from 'zod'
import { readJson } from '../data.ts'
import { withDriver } from '../driver.ts'
import { type Suite, share } from '../suite.ts'

const expectedSchema = z.object({
  documents: z.array(
    z.object({
      file: z.string(),
      password: z.string().optional(),
      noTextLayer: z.boolean().optional(),
      formValuesSeenByPdftotext: z.array(z.string()).default([]),
      phrases: z.array(z.object({ text: z.string(), page: z.number().optional() })),
    }),
  ),
})

const FEWEST_RECOGNISED_WORDS = 20
const normal = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')

/** Reading needs no model. */
export default (({ data, limit }, report) =>
  withDriver('none', async (driver) => {
    const found: boolean[] = []
    const recognised: boolean[] = []
    for (const expected of readJson(expectedSchema, data, 'documents/expected.json').documents.slice(0, limit)) {
      const pages = await driver.add(join(data, 'documents', expected.file), { password: expected.password }).then(
        ({ id }) => driver.call('documents.read', { id }),
        (error) => void console.error(`  ${expected.file}: ${error}`),
      )
      const textOn = (page?: number): string =>
        normal(
          (pages ?? [])
            .filter((read) => page === undefined || read.page === page)
            .map(({ text }) => text)
            .join(' '),
        )
      for (const { text, page } of [
        ...expected.phrases,
        ...expected.formValuesSeenByPdftotext.map((value) => ({ text: value, page: undefined })),
      ]) {
        found.push(textOn(page).includes(normal(text)))
        if (!found.at(-1)) console.error(`  ${expected.file} lacks "${text}"`)
      }
      if (expected.noTextLayer)
        recognised.push((textOn().match(/\b[a-z]{3,}\b/gi)?.length ?? 0) >= FEWEST_RECOGNISED_WORDS)
    }
    report(share('Phrases and form values found, on their pages', found, { atLeast: 1 }))
    report(
      share(`Scanned files from which OCR reads ${FEWEST_RECOGNISED_WORDS} words or more`, recognised, { atLeast: 1 }),
    )
  })) satisfies Suite
