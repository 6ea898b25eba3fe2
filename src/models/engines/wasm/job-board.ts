import type { Jobs, Kernels } from './kernels.ts'

/**
 * Where one thread, the leader, posts a job, and every thread takes items of it. The leader waits for items, never for
 * threads, so a helper that the system has put aside, or that is on a slow core, merely does less.
 */
export interface JobBoard {
  /** For the leader. Returns when every item is done. */
  run<Name extends keyof Jobs>(name: Name, items: number, ...args: Jobs[Name]): void
  /** For a helper, for the rest of its life. */
  help(): never
}

export const BOARD_BYTES = 512

// The board has three counters, then the job as float64: its kernel, its number of items, and its arguments.
const UNTAKEN = 0
const UNFINISHED = 16
const FAILURES = 17
const JOB_OFFSET = 128
const JOB_HEADER = 3

/** Some tens of microseconds: longer than the gap between two jobs of a pass, and about what it costs to wake a thread. */
const SPINS = 20_000

export function openBoard(buffer: SharedArrayBuffer, kernels: Kernels, threads: number): JobBoard {
  const counters = new Int32Array(buffer)
  const job = new Float64Array(buffer, JOB_OFFSET)
  const names = Object.keys(kernels)
  const byIndex: ((...args: number[]) => void)[] = Object.values(kernels)

  /** Takes large shares first and single items last, so that all threads end together. */
  function work(): void {
    for (let left = Atomics.load(counters, UNTAKEN); left > 0; left = Atomics.load(counters, UNTAKEN)) {
      const share = Math.ceil(left / (2 * threads))
      if (Atomics.compareExchange(counters, UNTAKEN, left, left - share) !== left) continue
      // Only now is it certain which job this is: the leader cannot post another before this share is done.
      const [kernel = 0, items = 0, count = 0] = job
      try {
        byIndex[kernel]?.(items - left, items - left + share, ...job.subarray(JOB_HEADER, JOB_HEADER + count))
      } catch {
        Atomics.add(counters, FAILURES, 1)
      }
      if (Atomics.sub(counters, UNFINISHED, share) === share) Atomics.notify(counters, UNFINISHED)
    }
  }

  function waitWhile(counter: number, value: number): void {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(counters, counter) !== value) return
    Atomics.wait(counters, counter, value)
  }

  return {
    run(name, items, ...args): void {
      const kernel = names.indexOf(name)
      // If a helper took a lone item, its data would cross to another core and back.
      if (items === 1) return void byIndex[kernel]?.(0, 1, ...args)
      job.set([kernel, items, args.length, ...args])
      Atomics.store(counters, UNFINISHED, items)
      Atomics.store(counters, UNTAKEN, items)
      Atomics.notify(counters, UNTAKEN, items - 1)
      work()
      for (let left = Atomics.load(counters, UNFINISHED); left > 0; left = Atomics.load(counters, UNFINISHED)) {
        waitWhile(UNFINISHED, left)
      }
      if (Atomics.exchange(counters, FAILURES, 0) > 0) throw new Error(`The kernel "${name}" went outside its memory.`)
    },
    help(): never {
      for (;;) {
        waitWhile(UNTAKEN, 0)
        work()
      }
    },
  }
}
