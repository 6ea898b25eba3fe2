import { dictionary } from '#language/spelling.ts'
import type { ChatEngine } from '#models/types.ts'
import type { Answer } from '#shared/answer.ts'
import { type Fact, titleOf } from '../../evidence/facts/fact.ts'
import type { Turn } from '../../turn-context.ts'
import { withoutOwnMarks } from '../cited-text.ts'
import { fitPrompt } from '../fit-prompt.ts'
import { generate } from '../generate.ts'
import { isLooping } from '../repetition.ts'
import { sharedParticulars, withBlanks } from './blanks.ts'
import { foreignPairs, withoutBorrowed } from './borrowed.ts'
import { citedDraft } from './cited-draft.ts'
import type { Task } from './tasks.ts'

/** Has the model do a task, and lets no word reach the screen before its names, dates and sums are checked. */
export async function writeDraft(turn: Turn, engine: ChatEngine, task: Task, facts: Fact[]): Promise<Answer> {
  const everydayWords = await dictionary()
  // A file's name often has the firm's, and its figures are no source for a date or a sum.
  const fileNames = facts.map(({ citation }) => citation?.documentName.replace(/\P{L}+/gu, ' '))
  const sources = [
    turn.message.text,
    task.before,
    ...fileNames,
    ...facts.flatMap((fact) => [titleOf(fact), fact.text]),
  ].join('\n')
  const foreign = foreignPairs(task.history, sources)
  const draftOf = (written: string): string =>
    task.assemble(withoutBorrowed(withoutOwnMarks(written).replaceAll('**', ''), foreign))
  const answerOf = (draft: string): Answer =>
    citedDraft(withBlanks(draft, sources, everydayWords), facts, everydayWords)
  const prompt = await fitPrompt(engine, task)
  const { text, finish } = await generate(turn, engine, prompt, {
    temperature: 0,
    onText: (soFar) => {
      // Half a name or half a figure would show as a blank.
      const whole = soFar.replace(/\S*$/, '')
      if (whole.trim()) turn.show({ activity: 'Writing', answer: answerOf(draftOf(whole)) })
      return !isLooping(soFar) && !task.isDone(soFar)
    },
  })
  if (turn.signal.aborted) return { ...answerOf(draftOf(text)), stopped: true }
  const draft = task.mend?.(draftOf(text)) ?? draftOf(text)
  const lost = [...new Set(task.expected)].filter(
    (value) => sharedParticulars(value, draft, everydayWords).length === 0,
  )
  const notices = [
    ...(finish === 'length' ? ['The draft reached its length limit, so it breaks off.'] : []),
    ...(lost.length > 0 ? [`The model left out ${lost.map((value) => `“${value}”`).join(', ')}.`] : []),
  ]
  return { ...answerOf(draft), ...(notices.length > 0 && { notices }) }
}
