import { dictionary } from '#language/spelling.ts'
import type { ChatEngine } from '#models/types.ts'
import type { Answer } from '#shared/answer.ts'
import type { Fact } from '../../evidence/facts/fact.ts'
import type { Turn } from '../../turn-context.ts'
import { withoutOwnMarks } from '../cited-text.ts'
import { fitPrompt } from '../fit-prompt.ts'
import { generate } from '../generate.ts'
import { isLooping } from '../repetition.ts'
import { withBlanks } from './blanks.ts'
import { citedDraft } from './cited-draft.ts'
import type { Task } from './tasks.ts'

/** Has the model do a task, and lets no word reach the screen before its names, dates and sums are checked. */
export async function writeDraft(turn: Turn, engine: ChatEngine, task: Task, facts: Fact[]): Promise<Answer> {
  const everydayWords = await dictionary()
  const sources = [turn.message.text, task.before, ...facts.map(({ text }) => text)].join('\n')
  const answerOf = (written: string): Answer => {
    const text = task.assemble(withoutOwnMarks(written).replaceAll('**', ''))
    return citedDraft(withBlanks(text, sources, everydayWords), facts, everydayWords)
  }
  const prompt = await fitPrompt(engine, { history: [], ...task })
  const { text, finish } = await generate(turn, engine, prompt, {
    temperature: 0,
    onText: (soFar) => {
      // Half a name or half a figure would show as a blank.
      const whole = soFar.replace(/\S*$/, '')
      if (whole.trim()) turn.show({ activity: 'Writing', answer: answerOf(whole) })
      return !isLooping(soFar) && !task.isDone(soFar)
    },
  })
  return {
    ...answerOf(text),
    ...(turn.signal.aborted && { stopped: true }),
    ...(finish === 'length' && { notices: ['The draft reached its length limit, so it breaks off.'] }),
  }
}
