import type { ChatMessage } from '#models/types.ts'
import { groupBy } from '#shared/group-by.ts'
import { type Fact, titleOf } from '../../evidence/facts/fact.ts'
import { worked } from '../worked.ts'

export const WRITER = 'You write short messages for the user to send, with the exact names, dates, sums and references.'

function sourceOf(fact: Fact): string {
  if (fact.role === 'sender') return 'I, the sender'
  if (fact.memory) return 'My notes'
  return ['Their words', titleOf(fact)].filter(Boolean).join(', in ')
}

/** The facts under where they are from, what the user wants, and the values that a model would otherwise leave out. */
export function briefOf(facts: Fact[], request: string, values: string[] = []): string {
  const senderLast = facts.toSorted((a, b) => Number(a.role === 'sender') - Number(b.role === 'sender'))
  const lists = [...groupBy(senderLast, sourceOf)].flatMap(([from, some]) => [
    `${from}:`,
    ...some.map(({ text }) => `- ${text}`),
  ])
  const include = values.length > 0 ? [`Include: ${[...new Set(values)].join('; ')}`] : []
  return [...lists, `My request: ${request}`, ...include].join('\n')
}

/** Told to be short and to pass over what is beside the point, a model does neither. Shown, it does. */
export const LETTERS: ChatMessage[] = [
  ...worked(
    `Their words, in Elm Garage: Estimate:
- Prepared by Raj Amin on 2 February. Job EG-714.
- Our price for a new clutch is £480.
- Storage costs £9 a day.
- We can start on 9 March.
I, the sender:
- I'm Bea Cole
My request: email the garage, bit steep, offer 400
Include: 400; EG-714; £480; 9 March`,
    `Dear Raj Amin,

Thank you for your estimate EG-714. Your price of £480 for a new clutch is too high for me. I can offer £400, with a start on 9 March.

Kind regards,
Bea Cole`,
  ),
  ...worked(
    `Their words:
- Order number: K-2207
- Dining chairs £310, delivered 4 June to 8 Mill Row.
- Please keep the packaging.
- Report damage to Ida Moss. We replace damaged goods within 14 days.
My notes:
- two of the chairs came with split legs, paid a man £35 to take them away
I, the sender:
- Al Dunn
My request: the chairs are no good. complain, and remind them of their terms
Include: K-2207; £310; 4 June; 14 days; £35`,
    `Dear Ida Moss,

I am writing about order K-2207, dining chairs for £310, delivered to 8 Mill Row on 4 June. Two of them came with split legs, and I paid £35 to have them taken away.

You promise to replace damaged goods within 14 days. Please do so.

Kind regards,
Al Dunn`,
  ),
]

export const ADDITIONS: ChatMessage[] = [
  ...worked(
    `Their words:
- The Customer has paid a booking fee of £60.
My request: one sentence for my message: add the booking fee`,
    'I have paid a booking fee of £60.',
  ),
  ...worked(
    `Their words:
- Offices close at noon.
My request: one sentence for my message: also say i want it collected in 3 days`,
    'I would like it to be collected within 3 days.',
  ),
  ...worked('My request: one sentence for my message: add that boots must be worn', 'Boots must be worn.'),
]
