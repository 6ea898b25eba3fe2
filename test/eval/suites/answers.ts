import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import type { Answer } from '#shared/answer.ts'
import { sample } from '#shared/random.ts'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import { addSquadLibrary, type Case, holdsAnswer } from '../data.ts'
import { type Driver, withDriver } from '../driver.ts'
import { eachCase, mean, type Suite, share } from '../suite.ts'

const shown = ({ text }: Answer): string => unescapeMarkdown(text).replace(/ \[\d+\]/g, '')
const isRight = (answer: Answer, { answers }: Case): boolean =>
  answer.basis === 'documents' && holdsAnswer(shown(answer), answers)

export default (({ data, limit }, report) =>
  withDriver({ chat: SMOLLM_360M.id }, async (driver) => {
    const { kept, removed } = await addSquadLibrary(driver, data)
    const take = (cases: Case[], count: number, seed = 1): Case[] => sample(cases, Math.min(count, limit), seed)

    const askAll = (cases: Case[]) =>
      eachCase('removed', cases, ({ question }) => driver.ask(question, { quoteOnly: true }))

    const quoted = await eachCase('quotes', take(kept, 500), async (item) => {
      const answer = await driver.ask(item.question, { quoteOnly: true })
      const first = (await driver.call('chats.trace', answer))?.passages[0]?.quote ?? ''
      return { answer, right: isRight(answer, item), firstHolds: holdsAnswer(first, item.answers) }
    })
    report(
      share(
        'Quotes: the first passage holds the answer',
        quoted.map(({ firstHolds }) => firstHolds),
        { atLeast: 0.84 },
      ),
    )
    report(
      share(
        'Quotes: sure',
        quoted.map(({ answer }) => answer.sure),
        { atLeast: 0.7 },
      ),
    )
    report(
      share(
        'Quotes: the answer is right',
        quoted.map(({ right }) => right),
      ),
    )

    const refused = await askAll(take(removed, 200))

    const cases = take(kept, 100, 2)
    const worded = await eachCase('small model', cases, async (item) => ({
      item,
      answer: await driver.ask(item.question),
    }))
    report(
      share(
        'SmolLM2-360M: the answer is right',
        worded.map(({ item, answer }) => isRight(answer, item)),
        { atLeast: 0.8 },
      ),
    )
    report(
      mean(
        'SmolLM2-360M: length',
        worded.map(({ answer }) => shown(answer).split(/\s+/).length),
        { unit: 'words', atMost: 45 },
      ),
    )
    report(
      share(
        'SmolLM2-360M: the answer is its own wording',
        worded.map(
          ({ answer }) =>
            answer.basis === 'documents' && !answer.citations.some(({ quote }) => shown(answer).includes(quote)),
        ),
      ),
    )
    report(
      share(
        'SmolLM2-360M: quotes are in their sources',
        await quotesInSources(
          driver,
          worded.map(({ answer }) => answer),
        ),
        { atLeast: 1 },
      ),
    )

    await driver.call('settings.updateAnswers', { grounding: 'marked' })
    const free = await eachCase('as a large model', cases.slice(0, 40), async (item) => ({
      item,
      answer: await driver.ask(item.question),
    }))
    const written = free.filter(({ answer }) => answer.sure)
    const wrong = written.filter(({ item, answer }) => !isRight(answer, item))
    report(
      share(
        'As a large model: sure answers that are right',
        written.map(({ item, answer }) => isRight(answer, item)),
      ),
    )
    report(
      share(
        'As a large model: sentences of wrong answers that go unmarked',
        wrong.flatMap(({ answer }) => [
          ...(answer.text.match(/\[\d+\]/g) ?? []).map(() => true),
          ...(answer.unsupported ?? []).map(() => false),
        ]),
      ),
    )

    // One library leaves fewer than 200 such questions, so the rest come from a second that lacks another fifth.
    await driver.call('profiles.create', { name: 'Another fifth' })
    const more = take((await addSquadLibrary(driver, data, 1)).removed, 200 - refused.length)
    refused.push(...(await askAll(more)))
    const unanswered = refused.filter(({ basis }) => basis !== 'documents')
    report(
      share(
        'Removed: sure',
        refused.map(({ sure }) => sure),
        { atMost: 0.25 },
      ),
    )
    report(
      share(
        'Removed: not answered from the documents',
        refused.map(({ basis }) => basis !== 'documents'),
        { atLeast: 0.5 },
      ),
    )
    report(
      share(
        'Removed: of those, refused outright',
        unanswered.map(({ basis }) => basis === 'none'),
        { atLeast: 0.75 },
      ),
    )
  })) satisfies Suite

async function quotesInSources(driver: Driver, answers: Answer[]): Promise<boolean[]> {
  return eachCase(
    'quotes',
    answers.flatMap(({ citations }) => citations),
    async ({ documentId: id, quote }) =>
      (await driver.call('documents.read', { id })).some(({ text }) => text.includes(quote)),
  )
}
