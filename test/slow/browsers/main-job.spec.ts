import { expect, test } from '@playwright/test'
import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { makePdf } from '#test/support/pdf.ts'
import { PRICING } from '#test/support/samples.ts'
import { launchFirefox, launchWebKit } from './launch.ts'
import { PATIENCE_MS, runInPage } from './run-in-page.ts'

const needsLinux = () => test.skip(process.platform !== 'linux', 'WebKitGTK is for Linux.')

/** In the page. It gives what it saw at each step. */
async function mainJob({ pdf, pricing, chat, patienceMs }) {
  const all = (selector) => [...document.querySelectorAll(selector)]
  async function until(find) {
    for (const end = Date.now() + patienceMs; Date.now() < end; await new Promise((go) => setTimeout(go, 100))) {
      const found = find()
      if (found) return found
    }
    throw new Error(`This never came true: ${find}`)
  }
  const button = (name) => all('button').find((one) => name.test(one.ariaLabel ?? one.textContent))
  const click = async (name) => (await until(() => button(name))).click()
  async function say(text) {
    const answers = () => all('article[aria-label=Answer]')
    const before = answers().length
    ;(await until(() => all('textarea')[0])).focus()
    document.execCommand('insertText', false, text)
    ;(await until(() => !button(/^Send$/)?.disabled && button(/^Send$/))).click()
    return (await until(() => button(/^Send$/) && answers()[before])).textContent
  }
  const { models, documents, chats, backup } = window.alcove

  const seen = JSON.parse(sessionStorage.seen ?? '{}')
  if (!sessionStorage.seen) {
    await click(/^(Search models only|Download 115 MB)$/)
    await until(() => !document.body.textContent.includes('115 MB'))
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([new Uint8Array(pdf)], 'manual.pdf'))
    dataTransfer.items.add(new File([pricing], 'pricing.md'))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
    await until(() => document.body.textContent.includes('Added 2 documents'))
    seen.cited = await say('How long does the self-cleaning cycle take?')
    await click(/^Source 1: manual.pdf, page 2$/)
    await until(() => all('aside canvas')[0] && all('aside mark[style]')[0])
    await click(/^Close the source$/)
    await say('Our team is on the Pro plan')
    sessionStorage.seen = JSON.stringify(seen)
    location.replace(location.pathname)
    return new Promise(() => {})
  }
  seen.remembered = await say('Do we get SSO?')

  const canvas = Object.assign(document.createElement('canvas'), { width: 1500, height: 500 })
  const pen = canvas.getContext('2d')
  Object.assign(pen, { fillStyle: 'white' }).fillRect(0, 0, 1500, 500)
  Object.assign(pen, { fillStyle: 'black', font: '48px sans-serif' }).fillText('The gate opens at noon.', 60, 250)
  const scan = await documents.add(new File([await new Promise((done) => canvas.toBlob(done))], 'sign.png'))
  seen.scanned = (await documents.read(scan.id))[0].text

  await backup.restore(await backup.export())
  seen.restored = (await documents.list()).map(({ name }) => name).sort()

  await models.install({ chat })
  const client = window[Symbol.for('alcove.client')]
  await client.call('settings.updateAnswers', { temperature: 0 })
  seen.written = (await chats.ask((await chats.create()).id, 'What is the capital of France? Answer in one word.')).text
  seen.ranOn = `${(await client.call('models.status')).chat.backend}, ${navigator.userAgent}`
  return seen
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`in ${name}, a new user downloads the models, drops files, gets cited answers, and is remembered`, async () => {
    if (name === 'WebKit') needsLinux()
    const pdf = await makePdf([['# Oven manual'], ['# Cleaning', 'The self-cleaning cycle takes 90 minutes.']])
    const input = { pdf: [...pdf], pricing: PRICING, chat: SMOLLM_135M.id, patienceMs: PATIENCE_MS }
    const { ranOn, ...seen } = await runInPage(launch, mainJob, input)
    console.log(`Ran on ${ranOn}`)
    expect(seen).toEqual({
      cited: expect.stringContaining('takes 90 minutes'),
      remembered: expect.stringMatching(/SSO is not part of this plan.*Our team is on the Pro plan/s),
      scanned: 'The gate opens at noon.',
      restored: ['manual.pdf', 'pricing.md', 'sign.png'],
      written: expect.stringContaining('Paris'),
    })
  })
}

test('a private window in WebKit, which can store neither models nor files, says so', async () => {
  needsLinux()
  async function tryBoth() {
    const { models, documents } = window.alcove
    const tries = [models.install({ chat: null }), documents.add(new File(['The ferry leaves at 7:40.'], 'ferry.txt'))]
    return (await Promise.allSettled(tries)).map(({ reason }) => reason?.message)
  }
  const refusal = expect.stringMatching(/private window, open Alcove in a normal one/)
  expect(await runInPage((site) => launchWebKit(site, '--private'), tryBoth)).toEqual([refusal, refusal])
})
