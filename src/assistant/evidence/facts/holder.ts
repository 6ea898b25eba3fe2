import { cite } from '#documents/passage-text.ts'
import { peopleIn } from '#language/people.ts'
import { dictionary } from '#language/spelling.ts'
import { contentTerms } from '#language/terms.ts'
import type { Fact, Passage } from './fact.ts'

/** What a paper calls the person who holds it. */
const HOLDER =
  'to|for|tenant|member|(?:policy|card)? ?holder|insured|customer|client|employee|student|hirer|renter|keeper|owner|applicant'
/** The surest first: a label, a greeting, and the first line of an address. Each finds the words that hold the name. */
const MADE_OUT_TO = [
  new RegExp(String.raw`\b(?<role>${HOLDER})(?: name)?: [^,;<(\n]{3,50}`, 'gi'),
  /^(?:Dear|Hi|Hello) [^,\n]{3,50}/gm,
  /^(?:Mr|Mrs|Ms|Miss|Mx)\.? [^,\d\n]{3,50}(?=$|[,\d])/gm,
]

/** The person that a document is made out to, who signs unless the request is to write to them. */
export async function holderOf(opening: Passage[], request: string): Promise<Fact | undefined> {
  const everydayWords = await dictionary()
  // A ledger's "Customer" is one of many.
  const prose = opening.filter(({ rows }) => !rows)
  const [found] = MADE_OUT_TO.flatMap((form) =>
    prose.flatMap((passage) =>
      [...passage.text.matchAll(form)].flatMap(({ 0: words, groups: { role = '' } = {} }) =>
        peopleIn(words, everydayWords).map((name) => ({ name, role, citation: cite(passage, words.trim()) })),
      ),
    ),
  )
  const asked = contentTerms(request)
  if (!found || contentTerms(`${found.name} ${found.role}`).some((term) => asked.includes(term))) return undefined
  return { text: found.name, citation: found.citation, role: 'sender' }
}
