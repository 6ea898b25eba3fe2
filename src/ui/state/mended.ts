const methodOf = new WeakMap<object, string>()
const waiting = new Map<string, (() => void)[]>()

export async function noteOutcome<Result>(method: string, call: Promise<Result>): Promise<Result> {
  // Of calls that were made together, one that succeeds says nothing about another's failure.
  const earlier = waiting.get(method)?.slice() ?? []
  try {
    const result = await call
    waiting.set(method, waiting.get(method)?.filter((clear) => !earlier.includes(clear)) ?? [])
    for (const clear of earlier) clear()
    return result
  } catch (error) {
    if (error instanceof Error) methodOf.set(error, method)
    throw error
  }
}

/** Calls `clear` once the call to the assistant that failed with this error has been made again, and has worked. */
export function whenMended(error: Error, clear: () => void): void {
  const method = methodOf.get(error)
  if (method !== undefined) waiting.set(method, [...(waiting.get(method) ?? []), clear])
}
