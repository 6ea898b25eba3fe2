import type { Page } from '@playwright/test'
import type { Report } from '../eval/suite.ts'

export interface Waits {
  /** From Enter to the frame after the first citation is in the page. Missing if the answer had none. */
  cited?: number
  /** To the frame after the finished answer is. */
  final: number
  sources: string
}

/** Types a question into a new chat, as a user would, and times the answer inside the page. */
export async function askOnScreen(page: Page, question: string): Promise<Waits> {
  await page.getByRole('link', { name: 'New chat' }).click()
  await page.getByRole('heading', { name: 'Ask your documents' }).waitFor()
  const box = page.getByRole('textbox', { name: 'Message', exact: true })
  await box.fill(question)
  const watch = await page.evaluateHandle(() => {
    let pressed = 0
    let cited: Promise<number> | undefined
    const painted = () =>
      new Promise<number>((resolve) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed))),
      )
    const sources = () => document.querySelector('[aria-label="Sources"]')?.textContent ?? ''
    const noteKey = (event: KeyboardEvent) => {
      pressed = event.timeStamp
    }
    addEventListener('keydown', noteKey, { once: true, capture: true })
    const waits = new Promise<Waits>((resolve) => {
      new MutationObserver(async (_, observer) => {
        if (sources()) cited ??= painted()
        if (!document.querySelector('article[aria-label="Answer"]')) return
        observer.disconnect()
        resolve({ final: await painted(), cited: await cited, sources: sources() })
      }).observe(document.body, { childList: true, subtree: true })
    })
    return { waits }
  })
  await box.press('Enter')
  return watch.evaluate(({ waits }) => waits)
}

/** Reports the longest that the page's thread was held during `work`. The browser tells only of tasks over 50 ms. */
export async function watchingTasks<Result>(
  page: Page,
  report: Report,
  when: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const watch = await page.evaluateHandle(() => {
    const durations: number[] = []
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    )
    observer.observe({ type: 'longtask' })
    return () => [...durations, ...observer.takeRecords().map(({ duration }) => duration)]
  })
  const result = await work()
  const value = Math.max(0, ...(await watch.evaluate((read) => read())))
  report({ name: `Longest task in the page ${when} (0: none over 50 ms)`, n: 1, value, unit: 'ms', atMost: 100 })
  return result
}

/** From the start of a reload until `first` has run in the new page. */
export async function afterReload<Input>(
  page: Page,
  first: (input: Input) => Promise<unknown>,
  input: Input,
): Promise<number> {
  await page.reload({ waitUntil: 'domcontentloaded' })
  await page.evaluate(first as never, input)
  return page.evaluate(() => performance.now())
}

/** From sending a message to its reply's first text. The reply is then stopped at `words`. */
export function timeToFirstToken(page: Page, chatId: string, text: string, words: number): Promise<number> {
  return page.evaluate(
    async ({ chatId, text, words }) => {
      const stop = new AbortController()
      const started = performance.now()
      let first: number | undefined
      const onText = (soFar: string) => {
        first ??= performance.now() - started
        if (soFar.split(' ').length > words) stop.abort()
      }
      const answer = await window.alcove.chats.ask(chatId, text, { onText, signal: stop.signal }).catch((error) => {
        if (!stop.signal.aborted) throw error
      })
      if ((answer && answer.basis !== 'model') || first === undefined)
        throw new Error(`The model did not answer "${text}".`)
      return first
    },
    { chatId, text, words },
  )
}
