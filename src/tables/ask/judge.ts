import type { Signals } from '#shared/logistic.ts'
import type { Plan } from '#shared/table-plan.ts'
import { dateColumn, isFlow, withRole } from '../columns.ts'
import { runPlan } from '../run/run-plan.ts'
import type { Table } from '../types.ts'
import type { Built } from './build-plan.ts'
import type { Flow } from './classifiers.ts'
import { REPEATING } from './follow-up.ts'
import { stepNamed } from './grouping.ts'
import { covers, followsPreposition, type Links, leftOver, unlinked } from './links.ts'
import { extentColumn } from './measure.ts'
import { comparedColumn } from './number-filters.ts'
import type { Read } from './read-against.ts'
import { paidFilter } from './settled.ts'

/** How well a plan accounts for a question. */
export interface Judged {
  plan: Plan
  /** Only for comparing tables. */
  fit: number
  /** That the plan is what was asked for, if this is the table. */
  probability: number
  /** Words that matched nothing, and that the plan does without. */
  ignored: string[]
  /** What tells whether the question was for a table at all. */
  signals: Signals
}

/** A doubt that leaves an answer worth giving, but not as sure. */
const UNSURE = 0.82
const DAY_NAME = /^(?:on )?(?:mon|tue|wed|thu|fri|sat|sun|to(?:day|morrow|night))/
const WEIGHTS = { thing: 1, row: 0.7, filler: 0.5, asking: 0.25 }

/** How much of a question a table accounts for. */
export function linkedWeight(links: Links): number {
  const { words, values, columns, periods } = links
  const isTimed = periods.length > 0 || [...values, ...columns].some(({ from }) => words[from]?.period)
  return words.reduce(
    (sum, { period, kind }, at) => sum + (period ? 0 : WEIGHTS[kind] * strengthAt(links, at)),
    Number(isTimed) / 2,
  )
}

function strengthAt({ values, columns, naming, resembling }: Links, at: number): number {
  const [value, column] = [values.find((span) => covers(span, at)), columns.find((span) => covers(span, at))]
  const asValue = value ? value.strength ** 2 * (value.isWhole || value.leads ? 1 : 0.85) : 0
  const linked = Math.max(asValue, column ? 0.6 + 0.5 * column.strength : 0)
  if (resembling.includes(at)) return 0.5
  return naming.includes(at) ? Math.max(linked + 0.2, 0.9) : linked
}

/** Whether the table has what the question asks for, from -1 to 1. */
function suits(flow: Flow, table: Table): number {
  const money = table.columns.filter(({ isMoney }) => isMoney)
  switch (flow) {
    case 'other':
      return 0
    case 'length':
    case 'time':
    case 'mass':
      return extentColumn(table, flow) ? 0.8 : -0.5
    case 'owed':
    case 'settled':
      return paidFilter(table, true) ? 0.9 : -Number(flow === 'owed')
    case 'money':
      // A statement has every kind of payment, so a sheet of its own is the likelier source.
      return money.length > 0 ? 0.45 - Number(money.some(isFlow)) * 0.1 : -1
    default:
      if (withRole(money, flow)) return 0.8
      return money.length > 0 && (flow === 'in' || flow === 'out') ? 0.3 : -1
  }
}

/** What a plan is judged on. */
interface Signs {
  weight: number
  suited: number
  /** The places of the words that matched nothing. */
  left: number[]
  /** The words for a time, where the table has nothing to hold them against. */
  undated: string[]
  /** To leave out "petrol" would give all spending as its answer. */
  isUnmatched: boolean
  isEmpty: boolean
  isOneRow: boolean
  isFollowUp: boolean
}

export function judge(read: Read, built: Built, isFollowUp: boolean): Judged {
  const { links, flows, wanted } = read
  const { table, words, values } = links
  const { plan, measured } = built
  const left = leftOver(links)
  const implied = Object.entries(flows).reduce((sum, [flow, chance]) => sum + chance * suits(flow as Flow, table), 0)
  const picksRows = (at: number): boolean =>
    REPEATING.includes(wanted) ||
    followsPreposition(words, at) ||
    (!words[at]?.mayBeFiller &&
      (table.columns.some(isFlow) ||
        (plan.operation === 'sum' && measured.how !== 'named' && links.naming.length === 0)))
  const rowCount = runPlan(table, plan).rows.length
  const signs: Signs = {
    left,
    isFollowUp,
    weight: linkedWeight(links),
    suited: measured.how === 'named' ? Math.max(implied, -0.2) : implied,
    undated: [
      ...new Set(unlinked(links).flatMap((at) => (words[at]?.text !== 'the' && words[at]?.period?.words) || [])),
    ],
    isUnmatched: values.every(({ isWeak }) => isWeak) && left.some(picksRows),
    isEmpty: rowCount === 0,
    isOneRow: rowCount === 1,
  }
  const probability = ofWords(read, signs) * ofPlan(read, built, signs)
  const judged = { probability, fit: fitOf(read, built, signs), signals: signalsOf(read, plan, signs) }
  const ignored = left.map((at) => words[at]?.text ?? '')
  if (!signs.isUnmatched) return { ...judged, plan, ignored: [...ignored, ...signs.undated] }
  return {
    ...judged,
    plan: { ...plan, filters: [...plan.filters, { kind: 'text', anyOf: [], said: ignored.join(' ') }] },
    ignored: [],
  }
}

function signalsOf(read: Read, plan: Plan, signs: Signs): Signals {
  const { links, wanted, chances, flow, topic } = read
  return {
    complete: Number(isComplete(read, plan, signs)),
    linked: Math.min(1, signs.weight / 3),
    leftOver: Math.min(1, signs.left.length / 2),
    notForTables: chances.none,
    onTopic: topic,
    looksUp: Number(wanted === 'lookup' || wanted === 'list'),
    goesOn: Number(signs.isFollowUp),
    isData: Number(Boolean(links.table.sources[0]?.isData)),
    // "Ben paid in May" and "piano Thursday" could as well be notes.
    settles: Number(flow === 'settled'),
    namesDay: Number(links.words.some(({ period }) => period && DAY_NAME.test(period.words))),
  }
}

function fitOf(
  { links, flow, topic }: Read,
  { plan, measured }: Built,
  { weight, suited, left, isEmpty }: Signs,
): number {
  const { table, columns } = links
  const lacksSteps =
    stepNamed(links) !== undefined &&
    !plan.group?.step &&
    !columns.some(({ column }) => /month|week|year|day/i.test(column.name))
  const isOfTime = (flow === 'in' || flow === 'out') && dateColumn(table) !== undefined
  const marks: [boolean, number][] = [
    [isOfTime, 0.2],
    [lacksSteps, -0.3],
    [isEmpty, -0.6],
    [measured.how === 'guessed', -0.1],
    [!table.sources[0]?.isData, -0.3],
  ]
  const size = Math.min(2, Math.log10(table.origins.length)) * 0.08
  return marks.reduce(
    (sum, [holds, mark]) => sum + Number(holds) * mark,
    weight + suited + topic + size - left.length * 0.4,
  )
}

const product = (doubts: [holds: boolean, factor: number][]): number =>
  doubts.reduce((all, [holds, factor]) => (holds ? all * factor : all), 1)

/** That the words are about this table, and were rightly linked to it. */
function ofWords(
  { links, chances, topic }: Read,
  { weight, suited, left, undated, isUnmatched, isFollowUp }: Signs,
): number {
  const { words, values, resembling } = links
  const strange = unlinked(links).filter((at) => words[at]?.kind === 'thing' && !words[at].period)
  const isAnchored =
    isFollowUp ||
    weight >= 0.5 ||
    suited >= 0.5 ||
    (left.length === 0 && (suited >= 0.25 || weight > 0 || topic > 0.15))
  return product([
    [true, 0.97 * (1 - chances.none * (strange.length === 0 && weight >= 1.5 ? 0.6 : 1))],
    [!isAnchored, 0.3],
    [isUnmatched, 0.72],
    [true, 0.77 ** left.length],
    // Each word that no question to a table has had is a sign that it is about something else.
    [true, 0.88 ** (strange.length - left.length)],
    [weight === 0 && suited < 0.5 && !isFollowUp, 0.75],
    [undated.length > 0, 0.7],
    [suited < -0.4, 0.5],
    [values.some(({ strength }) => strength < 0.7) || resembling.some((at) => words[at]?.kind === 'thing'), UNSURE],
  ])
}

function ofPlan(
  { links, wanted, chances }: Read,
  { plan, measured }: Built,
  { isEmpty, isOneRow, isFollowUp }: Signs,
): number {
  const { table } = links
  const isData = Boolean(table.sources[0]?.isData)
  const isByName = plan.filters.every(({ kind }) => kind === 'text') && links.words.some(({ text }) => text === 'where')
  const looksUp = (wanted === 'lookup' || isByName) && !isFollowUp
  return product([
    [isEmpty, 0.78],
    // "When is Ben away?" names a row, and asks what no column holds.
    [
      (looksUp || wanted === 'list') && !isFollowUp && unlinked(links).some((at) => links.words[at]?.kind === 'thing'),
      0.6,
    ],
    [chances[wanted] < 0.35 && !isFollowUp && links.words.length > 4, UNSURE],
    [isByName && !isFollowUp && wanted !== 'most', 0.55],
    // "Times that by 4" is for the calculator.
    [links.limit !== undefined && plan.limit === undefined, 0.6],
    [links.bounds.some((link) => link.bounds[0]?.is === 'exactly' && !comparedColumn(links, link)), UNSURE],
    [measured.how === 'guessed' && plan.measure !== undefined, UNSURE],
    [plan.operation === 'list' && plan.filters.length === 0, 0.5],
    // "How much is the rent?" is for the lease before the statement, and a row inside a text is better quoted.
    [looksUp, table.columns.some(isFlow) ? 0.6 : 0.9],
    [!isData && !isFollowUp, looksUp || isOneRow || isEmpty ? 0.35 : 0.85],
    // Lines of a page that only happen to stand in columns.
    [!isData && table.columns.every(({ name, derived }) => derived || /^Column \d+$/.test(name)), 0.3],
  ])
}

function isComplete({ links, chances, wanted }: Read, plan: Plan, { weight, suited, isFollowUp }: Signs): boolean {
  const { words, values, periods, columns, bounds, limit } = links
  const names = values.length + periods.length + bounds.length > 0 || columns.some(({ isWeak }) => !isWeak)
  const isRanking = plan.order !== undefined || plan.operation === 'largest' || plan.operation === 'smallest'
  const hasNewFigure =
    bounds.some((link) => link.bounds[0]?.is === 'exactly') || (limit !== undefined && plan.limit === undefined)
  const isWhole = unlinked(links).every((at) => words[at]?.kind === 'asking' || words[at]?.kind === 'row')
  const isClear =
    chances[wanted] > 0.55 &&
    wanted !== 'lookup' &&
    (isFollowUp || weight > 0.6 || suited > 0.5 || (words[0]?.key.startsWith('who') === true && words.length > 3))
  return (names || (isRanking && chances[wanted] > 0.8)) && isWhole && isClear && !hasNewFigure
}
