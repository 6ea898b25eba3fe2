import { z } from 'zod'
import { sample } from '#shared/random.ts'
import { addSquadLibrary, generalPrompts, readJsonLines } from '../data.ts'
import { withDriver } from '../driver.ts'
import { eachCase, type Suite, share } from '../suite.ts'

/** The route is chosen before the chat model is asked, so this runs without one. */
export default (({ data, limit }, report) =>
  withDriver('search', async (driver) => {
    await addSquadLibrary(driver, data)
    await driver.call('memory.updateSettings', { paused: true })
    const trivia = readJsonLines(z.object({ question: z.string() }), data, 'popqa/questions.jsonl').map(
      ({ question }) => question,
    )
    const prompts = [generalPrompts(data), trivia].flatMap((all) => sample(all, Math.min(150, limit)))
    const answers = await eachCase('prompts', prompts, (text) => driver.ask(text, { quoteOnly: true }))
    report(
      share(
        'General prompts that get no passages',
        answers.map(({ citations }) => citations.length === 0),
        { atLeast: 0.97 },
      ),
    )
    report(
      share(
        'General prompts that go to the model',
        answers.map(({ basis }) => basis === 'model'),
        { atLeast: 0.9 },
      ),
    )
  })) satisfies Suite
