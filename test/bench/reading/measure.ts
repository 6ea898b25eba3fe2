import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import '../../support/node-gaps.ts'
import { chunk } from '#documents/chunking/chunk.ts'
import { readFile } from '#documents/readers/read-file.ts'

export interface Cost {
  /** Processor time. */
  ms: number
  /** The most memory that the process has held so far. */
  megabytes: number
  error?: string
}

// Run in a process of its own, since the peak of memory cannot be reset. It prints a cost for each path.
const costs: Cost[] = []
for (const path of process.argv.slice(2)) {
  const file = new File([readFileSync(path)], basename(path))
  const before = process.cpuUsage()
  const error = await readFile({ file, baseUrl: 'file:///none/' }, { signal: new AbortController().signal, emit() {} })
    .then(
      (result) => void (result.kind === 'document' && chunk('id', result.content.blocks, { size: 1200, overlap: 0 })),
    )
    .catch(String)
  const { user, system } = process.cpuUsage(before)
  costs.push({ ms: (user + system) / 1000, megabytes: process.resourceUsage().maxRSS / 1024, error })
}
console.log(JSON.stringify(costs))
