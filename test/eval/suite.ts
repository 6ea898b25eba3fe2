import { sample } from '#shared/random.ts'

export interface SuiteOptions {
  /** The data folder. */
  data: string
  /** From `--full`: the sizes of the published figures. Otherwise a suite takes a seeded sample that is quick to run. */
  full: boolean
  /** From `--limit`: take no more than this many cases for a measure. Otherwise Infinity. */
  limit: number
  /** Drive the assistant in Node, not in a browser. */
  node: boolean
  /** From `--chat`: the hub id of the chat model, for the suites that may run with or without one. */
  chat?: string
  /** Print each case that goes wrong. */
  misses: boolean
  /** From `--only`: the people, kinds or files to run. A case must match one text of each list. */
  only: string[][]
}

export interface Measure {
  name: string
  /** How many cases the figure comes from. */
  n: number
  value: number
  /** For a median: the 95th percentile. */
  p95?: number
  /** `%` shows a share from 0 to 1 as a percentage. Any other unit follows the number. */
  unit?: string
  /** With neither bound, the figure is only reported. */
  atLeast?: number
  atMost?: number
}

/** Measures are printed as they come, so a crash loses none. */
export type Report = (measure: Measure) => void

/** The default export of each file in suites/. One whose data is optional gives `{ skipped: reason }` without it. */
export type Suite = (options: SuiteOptions, report: Report) => Promise<void> | Promise<{ skipped: string } | undefined>

/** The share of cases that passed. */
export function share(name: string, passed: boolean[], target: Pick<Measure, 'atLeast' | 'atMost'> = {}): Measure {
  return mean(name, passed.map(Number), { unit: '%', ...target })
}

export function shareOf<Case>(
  name: string,
  cases: Case[],
  passes: (item: Case) => boolean,
  target: Pick<Measure, 'atLeast' | 'atMost'> = {},
): Measure {
  return share(name, cases.map(passes), target)
}

export function mean(name: string, values: number[], rest: Pick<Measure, 'unit' | 'atLeast' | 'atMost'> = {}): Measure {
  return { name, n: values.length, value: values.reduce((sum, value) => sum + value, 0) / values.length, ...rest }
}

/** Whether `--only` leaves in a case that goes by these names. */
export function isChosen({ only }: Pick<SuiteOptions, 'only'>, ...names: string[]): boolean {
  const matches = (text: string): boolean => names.some((name) => name.toLowerCase().includes(text.toLowerCase()))
  return only.every((list) => list.some(matches))
}

/** How many cases to take in the quick form, or with `--full`. */
export function sizeOf(options: Pick<SuiteOptions, 'full' | 'limit'>, quick: number, full = Infinity): number {
  return Math.min(options.full ? full : quick, options.limit)
}

/** A seeded sample, in the order that the cases came in. */
export function takeInOrder<Case>(cases: Case[], count: number): Case[] {
  const taken = new Set(sample(cases, count))
  return cases.filter((item) => taken.has(item))
}

/** Runs `work` on one case after another, and says now and then how far it is. */
export async function eachCase<Case, Result>(
  label: string,
  cases: Case[],
  work: (item: Case) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  let saidAt = Date.now()
  for (const item of cases) {
    results.push(await work(item))
    if (Date.now() - saidAt < 30_000) continue
    console.error(`  ${label}: ${results.length} of ${cases.length}`)
    saidAt = Date.now()
  }
  return results
}
