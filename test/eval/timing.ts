import type { Measure } from './suite.ts'

/** By the nearest rank. */
function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}

export function timing(name: string, times: number[]): Measure {
  return {
    name,
    n: times.length,
    value: median(times),
    unit: 'ms',
    p95: times.length > 1 ? percentile(times, 0.95) : undefined,
  }
}

/** One median over another. */
export function ratio(
  name: string,
  over: number[],
  under: number[],
  target: Pick<Measure, 'atLeast' | 'atMost'>,
): Measure {
  return { name, n: Math.min(over.length, under.length), value: median(over) / median(under), unit: '×', ...target }
}

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export async function timeEach<Item>(items: Item[], work: (item: Item) => unknown): Promise<number[]> {
  const times: number[] = []
  for (const item of items) times.push(await timed(() => work(item)))
  return times
}
