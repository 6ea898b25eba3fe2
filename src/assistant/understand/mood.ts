import { inputsOf, predict, type StoredHead, weightsOf } from '#language/classifier/head.ts'
import { isEnglish } from '#language/english.ts'
import { findPeriod } from '#language/find-period.ts'
import { findTime } from '#language/time/find-time.ts'
import { sigmoid } from '#shared/logistic.ts'
import { ACT_OF, type Act, chanceOf, type Kind } from '#shared/understanding.ts'
import { canState, declares, hasQuestionForm, shapeOf } from './shape.ts'
/** As `npm run fit:mood` writes it. Its labels are asking and telling, in that order. */
export interface MoodHead extends Pick<StoredHead, 'step' | 'weights'> {
  /** The words that stand for themselves in a shape. */
  common: string[]
}

const REQUESTS: Act[] = ['ask', 'agenda', 'write', 'summarise', 'compare']
const LEAST_WORDS = 3
/** The shape of a few words proves little, however often it has meant one thing. */
const MOST_LOG_ODDS = 4
/** Of the examples that are plain statements, nine in ten tell. */
const IF_DECLARED = 2.2

let loading: Promise<{ common: Set<string>; weights: Float32Array }> | undefined

/**
 * The classifier goes much by subject, and takes "the stopcock is under the bath" for one more question about plumbing.
 * A second one that sees only the grammar has an equal say in whether a message tells or asks.
 */
export async function withMood(text: string, chances: Record<Kind, number>): Promise<Record<Kind, number>> {
  const [tells, asks] = [chanceOf({ chances }, 'tell'), chanceOf({ chances }, ...REQUESTS)]
  if (tells + asks < 1 / 2 || tells * asks === 0 || !isEnglish(text)) return chances
  const isDeclared = declares(text)
  if (!isDeclared && text.split(/\s+/).length < LEAST_WORDS) return chances
  loading ??= import('./mood.json').then(({ default: head }) => ({
    common: new Set(head.common),
    weights: weightsOf({ ...head, labels: [], trainedOn: '' }),
  }))
  const { common, weights } = await loading
  const [asking = 1, telling = 1] = predict(weights, 2, inputsOf(shapeOf(text, common)))
  // "I have a horror of heights" reads like a topic to explain or write on, but asks for nothing.
  const isGeneral = chances.write + chances['ask-world'] + chances['ask-steps'] > asks / 2
  const bySelf = isDeclared && isGeneral && /^i\b/i.test(text) ? MOST_LOG_ODDS : 0
  const byGrammar = withinReason(Math.log(telling / asking), text, isDeclared)
  const share = sigmoid((Math.log(tells / asks) + byGrammar + bySelf) * (2 / 3))
  const [tellScale, askScale] = [(share * (tells + asks)) / tells, ((1 - share) * (tells + asks)) / asks]
  const blended = { ...chances }
  for (const kind of Object.keys(ACT_OF) as Kind[])
    blended[kind] *= ACT_OF[kind] === 'tell' ? tellScale : REQUESTS.includes(ACT_OF[kind]) ? askScale : 1
  return blended
}

/** The shape's log-odds of telling, held to what its grammar allows. A day with a time, in no question, is an appointment. */
function withinReason(logOdds: number, text: string, isDeclared: boolean): number {
  const isQuestion = !isDeclared && hasQuestionForm(text)
  const mayState = canState(text) && !isQuestion
  const least = isDeclared ? IF_DECLARED : isQuestion ? -MOST_LOG_ODDS : -1
  const byTime = mayState && findTime(text) && findPeriod(text, Date.now(), 'future') ? MOST_LOG_ODDS : 0
  return Math.max(least, Math.min(mayState ? MOST_LOG_ODDS : 0, logOdds)) + byTime
}
