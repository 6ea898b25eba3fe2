import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { BrowserContext } from '@playwright/test'

/** Runs `work` while another program would use every core. */
export async function withBusyCores<Result>(work: () => Promise<Result>): Promise<Result> {
  const spinners = Array.from({ length: availableParallelism() }, () => new Worker('for (;;);', { eval: true }))
  try {
    await Promise.all(spinners.map((spinner) => once(spinner, 'online')))
    return await work()
  } finally {
    await Promise.all(spinners.map((spinner) => spinner.terminate()))
  }
}

/** The share of one core that the browser's tabs and their workers use during `work`. */
export async function coreShareDuring(context: BrowserContext, work: () => Promise<unknown>): Promise<number> {
  const session = await context.browser()?.newBrowserCDPSession()
  if (!session) throw new Error('The browser is not running.')
  const seconds = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo
      .filter(({ type }) => type === 'renderer')
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0)
  const [before, started] = [await seconds(), performance.now()]
  await work()
  return (1000 * ((await seconds()) - before)) / (performance.now() - started)
}
