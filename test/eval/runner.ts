import { existsSync, readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { fail, ROOT } from '../../scripts/lib/run.js'
import { isMiss, row, table } from './report.ts'
import type { Measure, Suite, SuiteOptions } from './suite.ts'

function parseCommandLine(
  command: string,
  folder: URL,
  defaults: string[],
): { names: string[]; options: SuiteOptions } {
  const known = readdirSync(folder).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [])
  const usage = `Usage: npm run ${command} -- SUITE... [--full] [--data DIR] [--limit N] [--node | --chat MODEL] [--misses] [--only TEXT,...]\nSuites: ${known.join(', ')}, or all`
  const { values, positionals } = parseArgs({
    options: {
      data: { type: 'string' },
      full: { type: 'boolean', default: false },
      chat: { type: 'string' },
      limit: { type: 'string' },
      node: { type: 'boolean', default: false },
      misses: { type: 'boolean', default: false },
      only: { type: 'string', multiple: true, default: [] },
    },
    allowPositionals: true,
  })
  const named = positionals.length > 0 ? positionals : defaults
  const names = named.includes('all') ? known : named
  const limit = Number(values.limit ?? Infinity)
  if (names.length === 0 || !names.every((name) => known.includes(name)) || !(limit >= 1)) fail(usage)
  if (values.node && values.chat) fail('A chat model runs only in the browser. Leave out --node or --chat.')
  // npm moves to the project's root, and leaves the folder where the command was typed in INIT_CWD.
  const data = values.data ? resolve(process.env.INIT_CWD ?? '', values.data) : resolve(ROOT, '../shared/data')
  if (!existsSync(data)) fail(`There is no data folder ${data}. Name one with --data; see docs/evaluation.md.`)
  const only = values.only.map((list) => list.split(',').filter(Boolean))
  return { names, options: { ...values, data, limit, only } }
}

/** Says whether the suite ran to its end and met every target. */
async function runSuite(folder: URL, name: string, options: SuiteOptions): Promise<boolean> {
  const measures: Measure[] = []
  let finished = false
  const form = [
    options.full ? 'full' : 'quick form',
    options.limit < Infinity && `cut short by --limit ${options.limit}`,
  ]
  const started = performance.now()
  console.log(`\n## ${name} (${form.filter(Boolean).join(', ')})\n`)
  try {
    const suite: Suite = (await import(new URL(`${name}.ts`, folder).href)).default
    const outcome = await suite(options, (measure) => {
      measures.push(measure)
      console.error(`  ${row(measure).join('  ')}`)
    })
    if (outcome) {
      console.log(`Skipped: ${outcome.skipped}`)
      return true
    }
    finished = true
  } catch (error) {
    console.error(error)
  }
  if (measures.length > 0) console.log(`\n${table(measures)}`)
  else if (finished) console.error('There was no case to run. Check --data and --only.')
  console.error(`\n${name} took ${Math.round((performance.now() - started) / 1000)} s.`)
  return finished && measures.length > 0 && !measures.some(isMiss)
}

/** The whole of `npm run COMMAND`: runs the suites in `folder` that the command line names, or else `defaults`. */
export async function runSuites(command: string, folder: URL, defaults: string[] = []): Promise<void> {
  const { names, options } = parseCommandLine(command, folder, defaults)
  const failed: string[] = []
  for (const name of names) if (!(await runSuite(folder, name, options))) failed.push(name)
  if (failed.length > 0) fail(`Missed a target or did not finish: ${failed.join(', ')}`)
}
