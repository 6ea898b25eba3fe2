import { sample } from '#shared/random.ts'
import { casesOf, readJson, squadSchema } from '../../eval/data.ts'
import { type Suite, sizeOf } from '../../eval/suite.ts'
import { ratio, timed, timing } from '../../eval/timing.ts'
import { type App, withApp } from '../../support/app.ts'
import { drive } from '../../support/drive.ts'
import { addPrelude } from '../../support/worker-prelude.ts'
import { settle } from '../rig.ts'

const ARTICLES = 3
const LEAD = { atLeast: 1.3 }

/** Makes a worker find no relaxed dot product, by that instruction's bytes. */
function hideRelaxedSimd() {
  const { validate } = WebAssembly
  WebAssembly.validate = (bytes) => !new Uint8Array(bytes).join().includes('253,147,2') && validate(bytes)
}

const onOnnx = (appFolder: string) => addPrelude(appFolder, 'embedding', `(${hideRelaxedSimd})()`)

async function ready(app: App) {
  await settle(app.page)
  await drive(app).call('models.warmUp', {})
  return drive(app)
}

/** The whole app twice: with the search models on Alcove's own engine, and on ONNX Runtime. */
export default ((options, report) =>
  withApp({}, (own) =>
    withApp({ prepare: onOnnx }, async (onnx) => {
      const drivers = [await ready(own), await ready(onnx)]
      async function race<Item>(
        name: string,
        items: Item[],
        work: (driver: (typeof drivers)[0], item: Item) => unknown,
      ) {
        const times: number[][] = [[], []]
        for (const item of items) {
          for (const [side, driver] of drivers.entries()) times[side].push(await timed(() => work(driver, item)))
        }
        report(timing(name, times[0]))
        report(timing('The same on ONNX Runtime', times[1]))
        report(ratio('Alcove’s own engine is quicker by', times[1], times[0], LEAD))
      }

      const articles = sample(readJson(squadSchema, options.data, 'squad2/dev.json').data, ARTICLES)
      await race('Indexing an article', articles, (driver, { title, paragraphs }) =>
        driver.add({ name: `${title}.md`, content: paragraphs.map(({ context }) => context).join('\n\n') }),
      )
      const cases = articles.flatMap(({ paragraphs }) => paragraphs.flatMap(casesOf))
      await race('A quoted answer', sample(cases, sizeOf(options, 8, 20)), (driver, { question }) =>
        driver.ask(question, { quoteOnly: true }),
      )
    }),
  )) satisfies Suite
