import { beforeAll, expect, test } from 'vitest'
import { questionFromRule } from '#assistant/overview/questions/from-rules.ts'
import { questionsFrom } from '#assistant/overview/questions/from-sentence.ts'
import { valuesIn } from '#assistant/overview/values.ts'
import { createScheduler } from '#shared/scheduler.ts'
import { inProject } from '#shared/scope.ts'
import { deferred } from '../support/assistant.ts'
import { realAssistant } from '../support/real-assistant.ts'

const NOW = new Date(2030, 2, 10).getTime()
const hire = (fee) => `# Hall hire agreement

This agreement is between Wrenfield Halls Ltd and Maria Okonjo, for the hire of the main hall.

## Payment

The hire fee is ${fee}. The hirer must pay a damage deposit of £150. The balance is due on 14 May at 5pm.

## Cancelling

The hirer must give 30 days' notice to cancel.`

const { add, alcove, ask, call, host } = realAssistant({ now: () => NOW })
let id
beforeAll(async () => {
  ;({ id } = await add('hall.md', hire('£640')))
  await add('costs.csv', 'Date,Shop,Amount\n2030-01-04,Baker,£4.50\n2030-01-09,Grocer,£21.00\n2030-02-02,Baker,£6.00')
})

test('adding a file makes no overview, and asking for one stores no chat and no memory', async () => {
  expect(await (await host.workspace()).db.overviews.count()).toBe(0)
  const { title, summary, dates, sums, parties } = await alcove.documents.overview(id)
  expect([title, summary]).toEqual(['Hall hire agreement', expect.stringContaining('between Wrenfield Halls Ltd')])
  expect(dates).toMatchObject([{ period: { start: new Date(2030, 4, 14).getTime() }, minutes: 17 * 60 }])
  expect(sums).toMatchObject([{ value: '£640', citation: { quote: 'The hire fee is £640.' } }, { value: '£150' }])
  expect(parties.map(({ value }) => value)).toEqual(['Wrenfield Halls Ltd', 'Maria Okonjo'])
  expect([await alcove.chats.list(), await alcove.memory.list()]).toEqual([[], []])
})

test('each question of a text and of a table is answered as sure, from that file', async () => {
  for (const file of await alcove.documents.list()) {
    const { questions } = await alcove.documents.overview(file.id)
    expect(questions).toHaveLength(3)
    for (const question of questions) {
      const { sure, citations } = await ask(question)
      expect([question, sure, citations[0].documentId]).toEqual([question, true, file.id])
    }
  }
})

test('an overview follows its file, and its date and itself stay in the file’s project', async () => {
  const scope = inProject((await call('projects.create', { name: 'Party' })).id)
  await call('documents.replace', { id, file: new File([hire('£700')], 'hall.md') })
  await call('documents.move', { id, projectId: scope.projectId })
  const { sums, dates } = await call('overviews.read', { scope, id })
  expect(sums[0].value).toBe('£700')
  await expect(call('overviews.read', { scope: inProject(undefined), id })).rejects.toMatchObject({ code: 'not-found' })
  for (const _ of [1, 2]) await call('overviews.addToAgenda', { scope, id, day: dates[0].period.start })
  expect(await call('agenda.list')).toMatchObject([{ period: dates[0].period, minutes: 17 * 60 }])
  expect(await call('memory.list', { scope: inProject(undefined) })).toEqual([])
  await alcove.documents.remove(id)
  expect(await (await host.workspace()).db.overviews.get(id)).toBeUndefined()
})

test('a day with no year is counted from the date of the email that gives it', async () => {
  const mail =
    'From: a@example.org\nSubject: Proofs\nDate: Mon, 3 Sep 2029 10:00:00 +0000\n\nYou must return the proofs by 18 September.'
  const { dates } = await call('overviews.read', { scope: inProject(undefined), ...(await add('proofs.eml', mail)) })
  expect(dates).toMatchObject([{ period: { start: new Date(2029, 8, 18).getTime() } }])
})

test.each([
  ['4.1 The tenancy starts on 1 June 2030.', 'When does the tenancy start?'],
  ['You must return the form by 3 May.', 'By when must I return the form?'],
  ['The tenant pays a holding deposit of £200.', 'How much is the holding deposit?'],
  ['Monthly rent: £950', 'How much is the monthly rent?'],
  ['Refunds are paid within 14 days.', 'How soon are refunds paid?'],
  ['This offer is valid for 60 days.', 'How long is the offer valid?'],
  ['It comes with a 5 year guarantee.', 'How long is the guarantee?'],
  ['The charge for losing a key is £20.', 'How much is the charge for losing a key?'],
  ['Police were blamed for the 3 May riot.', undefined],
  ['The fare goes up to £3.', undefined],
  ['It ends on 1 June 2030.', undefined],
  ['If you are late, the fee is £5.', undefined],
])('“%s” gives the question %s', (sentence, question) => {
  expect(questionsFrom(sentence, valuesIn(sentence, NOW))[0]?.text).toBe(question)
})

test.each([
  ['If you are late twice, you lose your place.', 'What happens if I am late twice?'],
  ["If you don't pay the fee, we end the hire.", "What happens if I don't pay the fee?"],
  ['To reset the router, hold the button down.', 'How do I reset the router?'],
  ['2.1 The Tenant must not keep a dog.', 'Can the Tenant keep a dog?'],
  ['You can cancel your order by writing to us.', 'How can I cancel my order?'],
  ['If it breaks again, we replace it.', undefined],
  ['If you want a receipt, ask at the desk.', undefined],
])('“%s” gives the question %s', (sentence, question) => {
  expect(questionFromRule(sentence)?.text).toBe(question)
})

test('a sum keeps its scale before a slash', () => {
  expect(valuesIn('It pays $5k/year.', NOW)).toMatchObject([{ kind: 'money', text: '$5k' }])
})

test('a long file is summed up by its sections, and the first of them is not its title', async () => {
  const dishes = ['Lentil soup', 'Flatbread', 'Fish pie', 'Apple cake']
  const steps = (dish) =>
    Array.from(
      { length: 30 },
      (_, at) => `${at + 1}. Stir the ${dish} gently for ${at + 2} minutes, and taste it for salt.`,
    )
  const file = await add('Cookbook.md', dishes.map((dish) => `# ${dish}\n\n${steps(dish).join('\n')}`).join('\n\n'))
  expect(await call('overviews.read', { scope: inProject(undefined), id: file.id })).toMatchObject({
    title: 'Cookbook',
    summary: `- Its sections: ${dishes.join('; ')}.`,
  })
})

test('work that is done in the gaps stops for a question, and starts again after it', async () => {
  const [scheduler, started, answered, log] = [createScheduler(), deferred(), deferred(), []]
  const work = scheduler.inGaps(async (signal) => {
    if (log.push('started') > 1) return 'done'
    started.resolve()
    await new Promise((resolve) => signal.addEventListener('abort', resolve))
    return 'cut short'
  }, new AbortController().signal)
  await started.promise
  void scheduler.urgent(() => answered.promise.then(() => log.push('answered')))
  setTimeout(answered.resolve)
  expect([await work, log]).toEqual(['done', ['started', 'answered', 'started']])
})
