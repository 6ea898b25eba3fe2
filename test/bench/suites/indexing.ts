import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inContext } from '#documents/passage-text.ts'
import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import type { Suite } from '../../eval/suite.ts'
import { ratio, timed, timing } from '../../eval/timing.ts'
import { dropFiles } from '../../support/files.ts'
import { withRig } from '../rig.ts'
import { askOnScreen, watchingTasks } from '../screen.ts'

const FILE = 'documents/long-619-pages.pdf'
const QUESTION = 'What is the name of the tavern that Donnen keeps after leaving the guard?'
/** The 617th, by the number printed on it. */
const RIGHT_PAGE = /page 308/i
const BATCH_SIZES = [1, 8, 32]
const ASKED_WHILE_INDEXING = 8

export default (({ data, full }, report) =>
  withRig({ chat: SMOLLM_360M.id }, async ({ app: { page }, driver, bench, stopBench }) => {
    const { call } = driver
    const content = readFileSync(join(data, FILE))
    const drop = async () => {
      await dropFiles(page, [{ name: 'long.pdf', content }])
      await page.getByText('You can ask already').waitFor()
    }
    const untilIndexed = () => call('documents.resume', undefined)
    const quote = () => driver.ask(QUESTION, { quoteOnly: true })
    const askRepeatedly = async () => {
      const times: number[] = []
      for (let round = 0; round < ASKED_WHILE_INDEXING; round++) {
        // A pause lets indexing take up its work again, and its odd length lands each question at another point of a batch.
        await page.waitForTimeout(730)
        times.push(await timed(quote))
      }
      return times
    }
    await call('models.warmUp', {})

    const started = performance.now()
    await drop()
    const askedAfter = performance.now() - started
    const { cited = Number.NaN, sources } = await askOnScreen(page, QUESTION)
    if (!RIGHT_PAGE.test(sources)) throw new Error(`The answer cites the wrong place: ${sources}`)
    const busy = await askRepeatedly()
    report(timing('Dropping 619 pages to a right cited answer about the last ones', [askedAfter + cited]))
    report(timing('A quoted answer during indexing', busy))
    // What follows embeds the whole file twice.
    if (!full) return

    const [{ id }] = await call('documents.list', undefined)
    const texts = (await call('documents.passages', { id })).map((passage) => inContext(passage))
    await call('documents.remove', { id })
    await untilIndexed()
    await page.getByText('You can ask already').waitFor({ state: 'hidden' })
    const embedding = await watchingTasks(page, report, 'while indexing', () => drop().then(() => timed(untilIndexed)))
    const idle = await askRepeatedly()

    await bench('plain.load', { chat: SMOLLM_360M.id })
    const rates = await bench('plain.tryBatchSizes', { text: texts.join(' '), sizes: BATCH_SIZES })
    const batchSize = BATCH_SIZES[rates.indexOf(Math.max(...rates))]
    const plain = await bench('plain.addPdf', { base64: content.toString('base64'), batchSize })
    const plainAnswer = plain.reading + plain.embedding + (await bench('plain.ask', { question: QUESTION })).firstToken
    const tokens = await bench('countTokens', { texts })
    await stopBench()

    report(timing('Plain: dropping that file to a first token', [plainAnswer]))
    report(ratio('The answer is sooner by', [plainAnswer], [askedAfter + cited], { atLeast: 10 }))
    const [rate, plainRate] = [tokens / embedding, plain.tokens / plain.embedding].map((perMs) => 1000 * perMs)
    report({ name: 'Embedding that file', n: tokens, value: rate, unit: 'tokens/s' })
    report({
      name: `Plain: the same, at its best batch size (${batchSize})`,
      n: plain.tokens,
      value: plainRate,
      unit: 'tokens/s',
    })
    report(ratio('Embedding is quicker by', [rate], [plainRate], { atLeast: 1.2 }))
    report(timing('A quoted answer when idle', idle))
    report(ratio('Indexing slows it by', busy, idle, { atMost: 2 }))
  })) satisfies Suite
