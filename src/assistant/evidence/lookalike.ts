const LEAST_SHARED = 0.5

/** Whether a text has so many of another's terms that both seem made from one template. */
export function isLookalike(terms: ReadonlySet<string>, original: ReadonlySet<string>): boolean {
  return [...terms].filter((term) => original.has(term)).length >= original.size * LEAST_SHARED
}
