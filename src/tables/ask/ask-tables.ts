import type { Match, Plan } from '#shared/table-plan.ts'
import type { Table } from '../types.ts'
import { wordIndex } from '../word-index.ts'
import { buildPlan } from './build-plan.ts'
import { WANTED, type Wanted } from './classifiers.ts'
import { changePlan, REPEATING } from './follow-up.ts'
import { type Judged, judge, linkedWeight } from './judge.ts'
import { linkQuestion } from './link.ts'
import { covers, leftOver } from './links.ts'
import { type Asking, readQuestion, type Word } from './question.ts'
import { type Read, readAgainst } from './read-against.ts'

export interface Proposal extends Judged {
  table: Table
  nearest: Match[]
  /** Another table that accounts for the question nearly as well. */
  rival?: Table
}

/** The chat's last answer, where it came from a table. */
export interface Last {
  table: Table
  plan: Plan
  /** The plan before that one, on the same table. */
  before?: Plan
  /** That the message makes sense only after it. */
  chance: number
}

/** Only those that fit best by spelling are read with the models. */
const MOST_READ = 4
const LONGEST_QUESTION = 400
const POINTING = /^(?:that|those|these|them|they|their|he|she|him|her)$/
const CLOSE_FIT = 0.12
const LEANING: Wanted[] = [...REPEATING, 'detail']

/** The best plan for a question among some tables. Undefined if there is no table, or the text is too long to be one. */
export async function askTables(
  said: string,
  tables: Table[],
  asking: Asking,
  last?: Last,
): Promise<Proposal | undefined> {
  if (said.length > LONGEST_QUESTION) return undefined
  const cells = tables.flatMap(({ columns }) => columns.filter(({ kind }) => kind === 'text'))
  const isInCells = (key: string): boolean => cells.some((column) => wordIndex(column).entries.has(key))
  const question = await readQuestion(said, asking, isInCells)
  const linked = [...new Set([...(last ? [last.table] : []), ...tables])].map((table) => linkQuestion(table, question))
  const prior = ({ table }: (typeof linked)[number]): number =>
    Number(table === last?.table) * 10 + Number(table.sources[0]?.isData) * 0.3
  const likeliest = linked.sort((a, b) => linkedWeight(b) + prior(b) - linkedWeight(a) - prior(a)).slice(0, MOST_READ)
  const reads: Read[] = []
  for (const links of likeliest) reads.push(await readAgainst(links, asking))

  const proposals = reads.map((read) => propose(read, last)).sort((a, b) => b.fit - a.fit)
  const [best, second] = proposals
  return best && second && best.fit - second.fit < CLOSE_FIT && second.probability > best.probability * 0.9
    ? { ...best, rival: second.table }
    : best
}

function propose(read: Read, last: Last | undefined): Proposal {
  const { links, nearest } = read
  const { table } = links
  const follows = last !== undefined && isFollowUp(read, last)
  if (follows && table === last.table) {
    const changing = {
      ...read,
      chances: { ...read.chances, none: read.chances.none * (1 - Math.max(last.chance, 1 / 2) * 0.7) },
      wanted: likeliest(read, (label) => label !== 'none'),
    }
    const judged = judge(changing, changePlan(changing, last.plan, last.before), true)
    return { ...judged, fit: judged.fit + (leftOver(links).length === 0 ? 2 : 0.2), table, nearest }
  }
  // "And Tesco?" after a question to another table asks the same of this one.
  const carried =
    follows && REPEATING.includes(read.wanted) ? WANTED.find((label) => label === last.plan.operation) : undefined
  const fresh = { ...read, wanted: carried ?? likeliest(read, (label) => label !== 'none' && !LEANING.includes(label)) }
  const judged = judge(fresh, buildPlan(fresh), false)
  const namesLittle =
    !follows &&
    LEANING.includes(read.wanted) &&
    links.periods.length === 0 &&
    (read.flow === 'other' || links.values.length === 0)
  return {
    ...judged,
    fit: judged.fit + Number(table === last?.table) * 0.15,
    probability: judged.probability * (namesLittle ? 0.4 : 1),
    table,
    nearest,
  }
}

/** A message that says both what to do and to which rows stands alone, unless it points back. */
function isFollowUp({ links, chances, wanted, flow }: Read, { chance }: Last): boolean {
  if (LEANING.includes(wanted)) return true
  const { words, values, columns, periods, naming } = links
  // In a long question, "that" and "their" are about something in it.
  const isPointer = ({ text }: Word, at: number): boolean =>
    POINTING.test(text) ? words.length <= 9 || at === words.length - 1 : isPlaceOrThing(words, at)
  const pointsBack = words[0]?.text === 'and' || words.some((word, at) => isPointer(word, at) && !isRelative(words, at))
  const leans = chance + LEANING.reduce((sum, label) => sum + chances[label], 0)
  if (values.some(({ isWeak }) => !isWeak) || leftOver(links).some((at) => !words[at]?.mayBeFiller))
    return pointsBack && leans > 0.4
  const namesNothing =
    periods.length === 0 &&
    (pointsBack || columns.every(({ isWeak }) => isWeak)) &&
    words.every(
      ({ kind }, at) =>
        kind === 'asking' ||
        (pointsBack && columns.some((link) => covers(link, at))) ||
        (kind === 'filler' && !naming.includes(at)) ||
        (kind === 'row' && (pointsBack || (words.length <= 3 && words[1]?.text === 'many' && !naming.includes(at)))),
    )
  return leans > (pointsBack ? 0.2 : 0.55) || (namesNothing && (pointsBack || flow === 'money' || flow === 'other'))
}

/** As in "what did I buy there" and "how many litres was it", but not in "are there any". */
function isPlaceOrThing(words: Word[], at: number): boolean {
  const isBe = (word?: Word): boolean => /^(?:is|are|was|were|be|been)$/.test(word?.text ?? '')
  if (words[at]?.text === 'there') return !isBe(words[at - 1]) && !isBe(words[at + 1])
  return words[at]?.text === 'it' && at === words.length - 1
}

/** "The ones that are late", and "who has not paid their subs". */
function isRelative(words: Word[], at: number): boolean {
  if (words[at]?.text === 'their') return words[0]?.text !== 'what'
  return (
    words[at]?.text === 'that' && at > 2 && /^(?:is|are|was|were|has|have|did|i|we)$/.test(words[at + 1]?.text ?? '')
  )
}

function likeliest({ chances }: Read, allows: (label: Wanted) => boolean): Wanted {
  return WANTED.filter(allows).reduce((best, label) => (chances[label] > chances[best] ? label : best))
}
