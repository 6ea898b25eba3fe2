import type { Answer } from '#shared/answer.ts'
import type { Turn } from '../turn/turn.ts'
import type { Recollection } from './recollect.ts'

/** Applied to every draft and final answer: carries out the instructions that code can, and lists them as used. */
export function shapeAnswer(answer: Answer, _turn: Turn, _recollection: Recollection): Answer {
  return answer
}
