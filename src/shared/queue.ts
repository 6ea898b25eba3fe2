export type Queue = <Result>(work: () => Promise<Result>) => Promise<Result>

/** Runs work one piece at a time, in order. A failure reaches its own caller and does not hold up the rest. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = last.then(work)
    last = result.catch(() => {})
    return result
  }
}
