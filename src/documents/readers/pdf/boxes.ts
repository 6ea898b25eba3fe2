export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

export type Point = [x: number, y: number]

export function boxAround(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x)
    box.right = Math.max(box.right, x)
    box.top = Math.min(box.top, y)
    box.bottom = Math.max(box.bottom, y)
  }
  return box
}

export function intersection(a: Box, b: Box): Box | undefined {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)]
  const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)]
  return left <= right && top <= bottom ? { left, top, right, bottom } : undefined
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return [(left + right) / 2, (top + bottom) / 2]
}

export function grown({ left, top, right, bottom }: Box, across: number, down = across): Box {
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down }
}

/** Finds the items whose middle lies in a box, without trying them all: a map has thousands of lines and letters. */
export function searchable<Item extends Box>(items: Item[]): (box: Box) => Item[] {
  let sorted: { item: Item; middle: Point }[] | undefined
  return ({ left, top, right, bottom }) => {
    // Most pages are never searched.
    sorted ??= items.map((item) => ({ item, middle: middleOf(item) })).sort((a, b) => a.middle[1] - b.middle[1])
    let [from, to] = [0, sorted.length]
    while (from < to) {
      const half = (from + to) >> 1
      if ((sorted[half]?.middle[1] ?? 0) < top) from = half + 1
      else to = half
    }
    const found: Item[] = []
    for (let next = sorted[from]; next && next.middle[1] <= bottom; next = sorted[++from])
      if (next.middle[0] >= left && next.middle[0] <= right) found.push(next.item)
    return found
  }
}
