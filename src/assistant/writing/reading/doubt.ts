import type { ChatMessage } from '#models/types.ts'
import { worked } from '../worked.ts'
import { asking, type Reading, weighReplies } from './weigh-replies.ts'

const UNKNOWN = 'Unknown'
const OPENING: ChatMessage[] = [
  {
    role: 'system',
    content: 'Answer from the text alone, in one short sentence. If the text does not give the answer, say Unknown.',
  },
  ...worked(
    asking('Fees: Adults pay £12. Children under 16 pay £5.', 'My son is 9, how much for him?'),
    'He pays £5, as he is under 16.',
  ),
  ...worked(
    asking('The pool opens at 7 on weekdays. Lockers take a £1 coin.', 'What time does the sauna shut?'),
    'Unknown.',
  ),
  ...worked(
    asking(
      'Returns are accepted within 28 days, or 14 days for sale items.',
      'Bought it in the sale, how long have i got?',
    ),
    'You have 14 days, as it is a sale item.',
  ),
  ...worked(asking('Rent is paid monthly to the agent, by standing order.', 'How much is the rent?'), 'Unknown.'),
]
/** A model would nearly always rather make an answer up, so even a small chance of "Unknown" is a warning. */
const LEAST_CHANCE = 0.09

/** Whether the model suspects that a quote is on the question's subject without holding its answer. */
export async function doubts(reading: Reading): Promise<boolean> {
  const { chances, text } = await weighReplies(reading, OPENING, [UNKNOWN])
  // WebLLM gives only its word.
  return (chances?.[0] ?? Number(text.trim() === UNKNOWN)) >= LEAST_CHANCE
}
