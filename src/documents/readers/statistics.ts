/** The value that the given share of the values lies below; 0 if there are none. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? 0
}

/** The key that carries the most weight. */
export function commonest<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
  weightOf: (item: Item) => number = () => 1,
): Key | undefined {
  const weights = new Map<Key, number>()
  for (const item of items) weights.set(keyOf(item), (weights.get(keyOf(item)) ?? 0) + weightOf(item))
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0]
}

/** The share of the items that pass the test; 0 if there are none. */
export function shareOf<Item>(items: Item[], test: (item: Item, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length
}

/** Cuts a list wherever `goesOn` says that an item does not belong with those before it. */
export function runsOf<Item>(items: Item[], goesOn: (item: Item, last: Item, run: Item[]) => boolean): Item[][] {
  const runs: Item[][] = []
  for (const item of items) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (run && last !== undefined && goesOn(item, last, run)) run.push(item)
    else runs.push([item])
  }
  return runs
}
