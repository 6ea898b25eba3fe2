import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { groupBy } from '#shared/group-by.ts'
import { sample } from '#shared/random.ts'
import { addSquadLibrary } from '../../eval/data.ts'
import { eachCase, type Suite, sizeOf } from '../../eval/suite.ts'
import { ratio, timing } from '../../eval/timing.ts'
import { withRig } from '../rig.ts'
import { afterReload, askOnScreen, watchingTasks } from '../screen.ts'

const RELOADS = 3

export default ((options, report) =>
  withRig({ chat: SMOLLM_360M.id }, async ({ app: { page }, driver, bench, stopBench }) => {
    const { kept, text } = await addSquadLibrary(driver, options.data)
    const [first, ...questions] = sample(kept, 1 + sizeOf(options, 8, 20)).map(({ question }) => question)
    // By default a small model words nothing, and there would be no final wording to time.
    await driver.call('settings.updateAnswers', { grounding: 'checked' })
    await driver.call('models.warmUp', {})
    await askOnScreen(page, first)
    const waits = await watchingTasks(page, report, 'while answering', () =>
      eachCase('Alcove', questions, (question) => askOnScreen(page, question)),
    )

    const stages: [string, number][] = []
    for (const { id: chatId } of (await driver.call('chats.list', {})).slice(0, questions.length)) {
      const [, { id: messageId }] = await driver.call('chats.messages', { chatId })
      stages.push(...Object.entries((await driver.call('chats.trace', { chatId, messageId }))?.timings ?? {}))
    }

    await bench('plain.load', { chat: SMOLLM_360M.id })
    await bench('plain.addText', { text })
    const plain = await eachCase('plain', questions.slice(0, sizeOf(options, 1, 5)), (question) =>
      bench('plain.ask', { question }),
    )
    await stopBench()

    // An answer without a citation counts with the time at which it was final.
    const [cited, final] = [waits.map((wait) => wait.cited ?? wait.final), waits.map((wait) => wait.final)]
    const [firstToken, lastToken] = [plain.map((wait) => wait.firstToken), plain.map((wait) => wait.lastToken)]
    report(timing('Question to cited answer on screen', cited))
    report(timing('Plain: question to first token', firstToken))
    report(ratio('The cited answer is sooner by', firstToken, cited, { atLeast: 10 }))
    report(timing('Question to final wording', final))
    report(timing('Plain: question to last token', lastToken))
    report(ratio('The final wording is sooner by', lastToken, final, { atLeast: 2 }))

    const sums = new Map(
      Array.from(
        groupBy(stages, ([stage]) => stage),
        ([stage, times]) => [stage, times.reduce((sum, [, time]) => sum + time, 0)],
      ),
    )
    for (const [stage, sum] of sums) {
      if (stage !== 'total')
        report({
          name: `Share of the answers' time: ${stage}`,
          n: questions.length,
          value: sum / (sums.get('total') ?? 0),
          unit: '%',
        })
    }

    const untilCited = async (question: string) =>
      window.alcove.chats.ask((await window.alcove.chats.create()).id, question, { quoteOnly: true })
    report(
      timing(
        'Reload to first quoted answer',
        await eachCase('reloads', questions.slice(0, RELOADS), (question) => afterReload(page, untilCited, question)),
      ),
    )
  })) satisfies Suite
