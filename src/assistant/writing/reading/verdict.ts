import { isNegated } from '#language/negation.ts'
import { figuresIn } from '#language/numbers.ts'
import type { ChatMessage, Generation } from '#models/types.ts'
import type { Answer } from '#shared/answer.ts'
import { worked } from '../worked.ts'
import { asking, type Reading, weighReplies } from './weigh-replies.ts'

type Verdict = NonNullable<Answer['verdict']>

const OPENING: ChatMessage[] = [
  { role: 'system', content: 'Answer from the text alone: Yes, No or Unknown, then the reason.' },
  ...worked(
    asking('Bicycles must not be left in the hall.', 'Can i keep my bike in the hall?'),
    'No. Bicycles must not be left in the hall.',
  ),
  ...worked(
    asking('Members may bring one guest. Towels cost £2.', 'Is it ok if my friend comes?'),
    'Yes. Members may bring one guest.',
  ),
  ...worked(asking('The pool opens at 7.', 'Is there a sauna?'), 'Unknown.'),
  ...worked(
    asking('Tickets are valid only on the day of issue.', 'Will it still work tomorrow?'),
    'No. Tickets are valid only on the day of issue.',
  ),
]
const REPLIES = ['Yes', 'No', 'Unknown']
/** Of yes and no together. A model also says no to what is not mentioned, so a no that nothing denies needs more. */
const LEAST_SHARE = { yes: 0.66, no: 0.5, undenied: 0.8 }
/** Of all three replies. */
const MOST_UNKNOWN = 0.2

/** Yes or no by a quote, if the model is clear about it and the sense of the sentence that answers allows it. */
export async function verdictOn(reading: Reading): Promise<Verdict | undefined> {
  // A model of this size is wrong one time in three about whether 14 is over 12.
  if (figuresIn(reading.question).length > 0) return undefined
  const { quote, answering = quote } = reading.source
  const { yes, no, unknown } = sharesOf(await weighReplies(reading, OPENING, REPLIES))
  if (unknown > MOST_UNKNOWN) return undefined
  if (yes >= LEAST_SHARE.yes) return isNegated(answering) ? undefined : 'yes'
  return no >= LEAST_SHARE[isNegated(answering) ? 'no' : 'undenied'] ? 'no' : undefined
}

function sharesOf({ chances, text }: Generation): Record<Verdict | 'unknown', number> {
  const [yes = 0, no = 0, unknown = 0] = chances ?? []
  if (chances) return { yes: yes / (yes + no), no: no / (yes + no), unknown: unknown / (yes + no + unknown) }
  // WebLLM gives only its word, which counts where the sentence agrees with it.
  const says = (reply: string): number => Number(text.trim() === reply)
  return { yes: says('Yes') * LEAST_SHARE.yes, no: says('No') * LEAST_SHARE.no, unknown: 0 }
}
