import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'

const folders = readdirSync(join(ROOT, 'test/slow'), { withFileTypes: true }).filter((entry) => entry.isDirectory())

/** The parts of `npm run test:slow`, each with its folder. */
export const SLOW_PARTS = {
  ...Object.fromEntries(folders.map(({ name }) => [name, `test/slow/${name}`])),
  faults: 'test/faults',
  package: 'test/package',
}
