import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ENGLISH_EMBEDDER } from '#models/catalogue/pinned.ts'
import { fail, ROOT } from '../../../scripts/lib/run.js'
import { withNodeDriver } from '../node-driver.ts'
import { type Contest, fitChoice, winnerOf } from './choice.ts'
import { contestsIn } from './contests.ts'

const FITTED = join(ROOT, 'src/assistant/turn/weights.json')

const folders = process.argv.slice(2).map((folder) => resolve(process.env.INIT_CWD ?? '', folder))
if (folders.length === 0) fail('Usage: npm run fit:choice -- DIR...\nSee docs/evaluation.md.')

const sets: Contest[][] = []
await withNodeDriver({ embedder: ENGLISH_EMBEDDER }, async (driver) => {
  for (const folder of folders) sets.push(await contestsIn(driver, folder))
})
for (const [at, contests] of sets.length > 1 ? sets.entries() : []) {
  const weights = fitChoice(sets.filter((other) => other !== contests).flat())
  const open = contests.filter(({ offers, right }) => offers.length > 1 && offers.some(({ name }) => name === right))
  const won = open.filter((contest) => winnerOf(contest, weights) === contest.right)
  console.log(`${folders[at]}, left out of the fit: the right route wins ${won.length} of ${open.length} contests`)
}
writeFileSync(FITTED, `${JSON.stringify(fitChoice(sets.flat()), null, 2)}\n`)
// An assistant in Node has no end of its own.
process.exit()
