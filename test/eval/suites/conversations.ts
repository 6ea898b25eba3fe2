import { type SearchDriver, withSearch } from '../driver.ts'
import { printMiss } from '../misses.ts'
import { converse, type Person, readPeople } from '../people.ts'
import { flawsOf, isSureOfSource, type Turn } from '../scoring/conversations.ts'
import { eachCase, isChosen, type Measure, type Suite, type SuiteOptions, shareOf, takeInOrder } from '../suite.ts'

const QUICK_PEOPLE = 5
const TARGETS = {
  table: 0.8,
  'follow-up': 0.7,
  tool: 0.85,
  recall: 0.8,
  change: 0.75,
  agenda: 0.8,
  document: 0.8,
  whole: 0.6,
}
const WRONG_AND_SURE = [
  { kinds: ['table', 'follow-up', 'tool'], atMost: 0.1 },
  { kinds: ['recall', 'change', 'agenda'], atMost: 0.1 },
  { kinds: ['document', 'whole'] },
]

interface Result {
  kind: string
  right: boolean
  sure: boolean
}

export default ((options, report) =>
  withSearch(options, async (driver) => {
    const chosen = readPeople(options.data).filter((person) => checkedOf(person, options).length > 0)
    const people = takeInOrder(chosen, options.full ? Infinity : QUICK_PEOPLE)
    const results = await eachCase('people', people, (person) => resultsOf(driver, person, options))
    for (const measure of measuresOf(results.flat())) if (measure.n > 0) report(measure)
  })) satisfies Suite

/** The turns that are scored in this run. */
function checkedOf({ name, turns }: Person, options: SuiteOptions): Turn[] {
  return turns.filter(({ kind }) => kind && isChosen(options, name, kind)).slice(0, options.limit)
}

/** Every turn up to the last one that is checked is sent, since each can depend on those before it. */
async function resultsOf(driver: SearchDriver, person: Person, options: SuiteOptions): Promise<Result[]> {
  const checked = checkedOf(person, options)
  const results: Result[] = []
  for await (const { turn, at, answer } of converse(driver, person)) {
    if (!checked.includes(turn)) continue
    const { kind = '', say, must, mustNot } = turn
    const flaws = flawsOf(turn, answer)
    results.push({ kind, right: flaws.length === 0, sure: isSureOfSource(answer) })
    if (options.misses && flaws.length > 0) {
      const title = `${person.name} ${kind} ${new Date(at).toISOString().slice(0, 16)}: ${say}`
      const expected = [...must, ...mustNot.map((pattern) => `not ${pattern}`)].join(', ')
      await printMiss(driver, { title, expected, flaws, got: answer })
    }
    if (results.length === checked.length) break
  }
  return results
}

function measuresOf(results: Result[]): Measure[] {
  const isRight = ({ right }: Result): boolean => right
  const isWrongAndSure = ({ right, sure }: Result): boolean => sure && !right
  const ofKinds = (...kinds: string[]): Result[] => results.filter(({ kind }) => kinds.includes(kind))
  return [
    shareOf('Checked turns that are right', results, isRight),
    ...Object.entries(TARGETS).map(([kind, atLeast]) => shareOf(`Right: ${kind}`, ofKinds(kind), isRight, { atLeast })),
    shareOf('Wrong and sure', results, isWrongAndSure),
    ...WRONG_AND_SURE.map(({ kinds, atMost }) =>
      shareOf(`Wrong and sure: ${kinds.join(', ')}`, ofKinds(...kinds), isWrongAndSure, { atMost }),
    ),
  ]
}
