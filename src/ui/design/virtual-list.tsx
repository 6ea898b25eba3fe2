import { defaultRangeExtractor, measureElement, type Range, useVirtualizer } from '@tanstack/react-virtual'
import { type CSSProperties, memo, type ReactNode, useCallback, useDeferredValue, useMemo, useState } from 'react'
import { classNames } from './class-names.ts'
import layout from './layout.module.css'
import { useScroller } from './use-scroller.ts'
import styles from './virtual-list.module.css'

/** Rows beyond each edge of the view, so that Tab always has a next one to go to. */
const OVERSCAN = 5

interface VirtualListProps<Item> {
  label: string
  items: readonly Item[]
  keyOf(item: Item): string | number
  /** In pixels: what a row is taken to need until it has been drawn. */
  rowHeight?: number
  /** `card` is a CardList. `framed` is one that scrolls by itself, so that what follows it stays in reach. */
  look?: 'card' | 'framed' | 'plain'
  /** What goes inside an item's `li`. */
  children(item: Item): ReactNode
}

/** A list of any length, which draws only the rows in view. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { label, items, keyOf, rowHeight = 72, look = 'card', children } = props
  const [list, setList] = useState<HTMLUListElement | null>(null)
  const scroller = useScroller(list)
  // The row that last had the focus stays drawn, or its open menu or dialog would vanish as the list moves.
  const [heldKey, setHeldKey] = useState<string | number>()
  const keys = useMemo(() => items.map(keyOf), [items, keyOf])
  const held = heldKey === undefined ? -1 : keys.indexOf(heldKey)
  const virtualizer = useVirtualizer<HTMLElement, HTMLLIElement, string | number>({
    count: items.length,
    enabled: scroller !== undefined,
    getScrollElement: () => scroller?.element ?? null,
    initialOffset: () => scroller?.element.scrollTop ?? 0,
    scrollMargin: scroller?.offset,
    overscan: OVERSCAN,
    estimateSize: () => rowHeight,
    // In a hidden list every row measures nothing, and all of them would then be in view.
    measureElement: (...measured) => measureElement(...measured) || rowHeight,
    getItemKey: useCallback((index: number) => keys[index] ?? index, [keys]),
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), held])].filter((at) => at >= 0).sort((a, b) => a - b),
      [held],
    ),
  })
  const rows = (
    <ul
      ref={setList}
      aria-label={label}
      className={classNames(styles.list, look !== 'plain' && layout.card)}
      style={{ height: virtualizer.getTotalSize() }}
    >
      {virtualizer.getVirtualItems().map(({ key, index, start, size }) => (
        <li
          key={key}
          ref={virtualizer.measureElement}
          data-index={index}
          aria-posinset={index + 1}
          aria-setsize={items.length}
          style={{ top: start - virtualizer.options.scrollMargin, '--row-height': `${size}px` } as CSSProperties}
          onFocus={() => setHeldKey(key)}
        >
          <Row item={items[index]} draw={children} />
        </li>
      ))}
    </ul>
  )
  return look === 'framed' ? <div className={classNames(layout.card, styles.frame)}>{rows}</div> : rows
}

function DeferredRow<Item>({ item, draw }: { item: Item | undefined; draw(item: Item): ReactNode }): ReactNode {
  // A screenful of new rows is then drawn in slices, so that the page answers meanwhile.
  const isDue = useDeferredValue(true, false)
  return isDue && item !== undefined && draw(item)
}

/** The list is drawn again at each scroll and for each row that is measured. Its rows need not be. */
const Row = memo(DeferredRow) as typeof DeferredRow
