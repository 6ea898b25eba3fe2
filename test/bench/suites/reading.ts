import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isChosen, type Suite } from '../../eval/suite.ts'
import { OVERSIZED } from '../../support/oversized.ts'
import type { Cost } from '../reading/measure.ts'
import { AWKWARD, ORDINARY } from '../reading/shapes.ts'

const MEASURE = fileURLToPath(new URL('../reading/measure.ts', import.meta.url))
/** About a book of 400 pages, or 20,000 rows of a CSV file. */
const USUAL_BYTES = 1_000_000
/** Ten is in step with size, and the square would be a hundred. The rest is for collecting a larger heap. */
const MOST_GROWTH = 15

function costsOf(files: [name: string, content: string | Uint8Array][]): Cost[] {
  const folder = mkdtempSync(join(tmpdir(), 'alcove-reading-'))
  try {
    const paths = files.map(([name, content], at) => {
      mkdirSync(join(folder, `${at}`))
      writeFileSync(join(folder, `${at}`, name), content)
      return join(folder, `${at}`, name)
    })
    return JSON.parse(execFileSync(process.execPath, [...process.execArgv, MEASURE, ...paths], { encoding: 'utf8' }))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Reads files and cuts them into passages, in Node. Processor time is used, so that a busy machine matters less. */
export default (async (options, report) => {
  const usual = options.full ? USUAL_BYTES : USUAL_BYTES / 5
  for (const [name, make] of Object.entries({ ...ORDINARY, ...AWKWARD }).filter(([one]) => isChosen(options, one))) {
    // The smallest loads the reader's code.
    const contents = await Promise.all([usual / 20, usual, usual * 10].map(make))
    const costs = costsOf(contents.map((content) => [name, content]))
    const failure = costs.find(({ error }) => error)
    if (failure) throw new Error(failure.error)
    const [start, one, ten] = costs
    report({ name: `${name}: ${usual / 1e5} MB`, n: 1, value: ten.ms, unit: 'ms' })
    report({ name: `${name}: over the time of a tenth`, n: 1, value: ten.ms / one.ms, unit: '×', atMost: MOST_GROWTH })
    report({ name: `${name}: memory for a tenth`, n: 1, value: one.megabytes - start.megabytes, unit: 'MB' })
    report({ name: `${name}: memory`, n: 1, value: ten.megabytes - start.megabytes, unit: 'MB' })
  }
  const oversized = OVERSIZED.filter(([name]) => isChosen(options, name, 'refusals'))
  for (const [at, { ms, error }] of costsOf(oversized.map(([name, , make]) => [name, make()])).entries()) {
    const [name, limit] = oversized[at]
    if (!error?.includes(limit)) throw new Error(`${name} was not refused by its limit: ${error}`)
    report({ name: `Refusing ${name}`, n: 1, value: ms, unit: 'ms', atMost: 2000 })
  }
}) satisfies Suite
