import { readFileSync } from 'node:fs'
import { filesUnder } from './lib/fingerprint.js'
import { importFaults } from './lib/import-rule.js'
import { fail, ROOT } from './lib/run.js'

const files = filesUnder('src').filter((path) => /\.tsx?$/.test(path))
const faults = files.flatMap((path) => importFaults(path, readFileSync(ROOT + path, 'utf8')))
if (faults.length > 0) fail(faults.join('\n'))
console.log(`Imports run one way in ${files.length} files.`)
