import { readFileSync } from 'node:fs'
import type { BrowserContext } from '@playwright/test'

const SAMPLE_EVERY_MS = 100

/** Gives a reading of what the tab and its workers hold, in MB: the largest renderer's resident memory. Linux only. */
export async function memoryGauge(context: BrowserContext): Promise<() => number> {
  const session = await context.browser()?.newBrowserCDPSession()
  if (!session) throw new Error('The browser is not running.')
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const renderers = processInfo.filter(({ type }) => type === 'renderer')
  return () => Math.max(...renderers.map(({ id }) => residentMegabytes(id)))
}

function residentMegabytes(id: number): number {
  try {
    return (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0) * 1024) / 1e6
  } catch {
    // A spare renderer may have ended.
    return 0
  }
}

/** Every reading taken while `work` ran. */
export async function memoryDuring(context: BrowserContext, work: () => Promise<unknown>): Promise<number[]> {
  const read = await memoryGauge(context)
  const readings = [read()]
  if (!(readings[0] > 0)) throw new Error('Memory is read from /proc, which this system lacks.')
  const timer = setInterval(() => readings.push(read()), SAMPLE_EVERY_MS)
  await work().finally(() => clearInterval(timer))
  return readings
}
