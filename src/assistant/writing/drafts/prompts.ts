import type { ChatMessage } from '#models/types.ts'
import { groupBy } from '#shared/group-by.ts'
import { type Fact, titleOf } from '../../evidence/facts/fact.ts'
import { worked } from '../worked.ts'

export const WRITER = 'You write short messages for the user to send, with the exact names, dates, sums and references.'

function sourceOf(fact: Fact): string {
  if (fact.memory) return fact.role === 'sender' ? 'I, the sender' : 'My notes'
  return ['Their words', titleOf(fact)].filter(Boolean).join(', in ')
}

/** The facts under where they are from, what the user wants, and the values that a model would otherwise leave out. */
export function briefOf(facts: Fact[], request: string, values: string[] = []): string {
  const lists = [...groupBy(facts, sourceOf)].flatMap(([from, some]) => [
    `${from}:`,
    ...some.map(({ text }) => `- ${text}`),
  ])
  const include = values.length > 0 ? [`Include: ${[...new Set(values)].join('; ')}`] : []
  return [...lists, `My request: ${request}`, ...include].join('\n')
}

/** Told to be short, a model still writes a page of courtesies. Shown, it does not. */
export const LETTERS: ChatMessage[] = [
  ...worked(
    `Their words, in Elm Garage: Estimate:
- Prepared by Raj Amin for Ms Cole. Job EG-714.
- Our price for a new clutch is £480.
- We are shut on Sundays.
- We can start on 9 March.
I, the sender:
- I'm Bea Cole
My request: email the garage, too dear, offer 400
Include: 400; EG-714; £480; 9 March`,
    `Dear Raj Amin,

Thank you for your estimate EG-714. Your price of £480 for a new clutch is too high for me. I can offer £400, with a start on 9 March.

Kind regards,
Bea Cole`,
  ),
  ...worked(
    `Their words:
- From: Ida Moss, Peak Gym
- To: Al Dunn
- Members give 30 days' notice to leave.
My notes:
- member no 55102
My request: tell ida im quitting
Include: 30 days; 55102`,
    `Dear Ida Moss,

I am giving 30 days' notice to leave Peak Gym. My member number is 55102.

Kind regards,
Al Dunn`,
  ),
]

export const ADDITIONS: ChatMessage[] = worked(
  `Their words:
- The Customer has paid a booking fee of £60.
My request: one sentence for my message: add the booking fee`,
  'I have paid a booking fee of £60.',
)
