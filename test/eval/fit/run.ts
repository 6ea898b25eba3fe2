import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { SURE } from '#assistant/routes/offer.ts'
import { ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER } from '#models/catalogue/pinned.ts'
import { groupBy } from '#shared/group-by.ts'
import { logistic } from '#shared/logistic.ts'
import { fail, ROOT } from '../../../scripts/lib/run.js'
import { withNodeDriver } from '../node-driver.ts'
import { areaUnderCurve, fitLogistic } from './logistic.ts'
import { everyday, type Observed, squad, xquad } from './observe.ts'

const FITTED = join(ROOT, 'src/assistant/evidence/fitted.json')

const BY_WORDS = ['terms', 'statementCoverage', 'lead', 'statementLead', 'lacksName']

/** Each set of models that a user may have gives other signals, and has its own fit. */
const SETUPS = {
  reranked: {
    models: { embedder: ENGLISH_EMBEDDER },
    sets: [everyday, squad],
    answers: [...BY_WORDS, 'relevance', 'relevanceLead', 'cosineLead', 'unmatched'],
    onTopic: [
      'terms',
      'lacksName',
      'general',
      'librarySize',
      'cosine',
      'relevance',
      'nameNowhere',
      'namesFile',
      'oneFile',
      'coverage',
      'cosineLead',
    ],
  },
  meaning: {
    models: { embedder: MULTILINGUAL_EMBEDDER, reranks: false },
    sets: [xquad],
    answers: [...BY_WORDS, 'coverage', 'statementCosine'],
    onTopic: ['coverage', 'cosine', 'statementCosine', 'oneFile'],
  },
  words: {
    models: { reranks: false },
    sets: [everyday, xquad],
    answers: [...BY_WORDS, 'coverage'],
    onTopic: ['terms', 'coverage', 'statementCoverage', 'lacksName', 'general'],
  },
}

/** People's own questions count most. The sets have more that cannot be answered than people ask, so those count less. */
const weightOf = ({ source, answerable }: Observed): number =>
  (source === 'articles' ? 0.5 : 1) * (answerable ? 1 : 0.6)

const { values, positionals } = parseArgs({
  options: { data: { type: 'string', multiple: true, default: [] } },
  allowPositionals: true,
})
const folders = values.data.map((folder) => resolve(process.env.INIT_CWD ?? '', folder))
const [first, ...more] = folders
if (!first)
  fail(`Usage: npm run fit -- [${Object.keys(SETUPS).join('|')}] --data DIR [--data DIR]\nSee docs/evaluation.md.`)

const chosen = Object.entries(SETUPS).filter(([name]) => positionals.length === 0 || positionals.includes(name))
for (const [name, setup] of chosen) {
  const observed: Observed[] = []
  await withNodeDriver(setup.models, async (driver) => {
    for (const observe of setup.sets) observed.push(...(await observe(driver, [first, ...more])))
  })
  const onTopic = observed.filter(({ source }) => source !== 'general')
  const rights = onTopic.map((it) => ({ signals: it.signals, outcome: it.right, weight: weightOf(it) }))
  const topics = observed.map(({ signals, source }) => ({ signals, outcome: source !== 'general', weight: 1 }))
  const fit = { answers: fitLogistic(rights, setup.answers), onTopic: fitLogistic(topics, setup.onTopic) }
  writeFileSync(FITTED, `${JSON.stringify({ ...JSON.parse(readFileSync(FITTED, 'utf8')), [name]: fit }, null, 2)}\n`)

  console.log(
    `${name}: AUC ${areaUnderCurve(rights, fit.answers).toFixed(2)} for answers, ${areaUnderCurve(topics, fit.onTopic).toFixed(2)} for topics`,
  )
  for (const [group, some] of groupBy(
    onTopic,
    (it) => `${it.source}, ${it.answerable ? 'answerable' : 'unanswerable'}`,
  )) {
    const sure = some.filter(({ signals }) => logistic(fit.answers, signals) >= SURE)
    console.log(
      `  ${group}: ${sure.length} of ${some.length} sure, and ${sure.filter(({ right }) => right).length} of those right`,
    )
  }
}
// An assistant in Node has no end of its own.
process.exit()
