import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import styles from './source.module.css'

/** At 1, the page is as wide as the panel. */
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4]

interface PagerProps {
  page: number
  count?: number
  /** The number that is printed on the page, by which it is cited. */
  printed?: string
  onChange(page: number): void
}

export function Pager({ page, count = page, printed, onChange }: PagerProps): ReactNode {
  const [typed, setTyped] = useState<string>()
  function go(): void {
    const wanted = Number.parseInt(typed ?? '', 10)
    if (!Number.isNaN(wanted)) onChange(Math.min(count, Math.max(1, wanted)))
    setTyped(undefined)
  }
  return (
    <div className={styles.group}>
      <IconButton
        icon={ChevronLeft}
        size="small"
        label="Previous page"
        disabled={page <= 1}
        onClick={() => onChange(page - 1)}
      />
      <input
        aria-label="Page number"
        inputMode="numeric"
        value={typed ?? page}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={go}
        onKeyDown={({ key }) => key === 'Enter' && go()}
      />
      of {count}
      {printed && printed !== String(page) && ` (p. ${printed})`}
      <IconButton
        icon={ChevronRight}
        size="small"
        label="Next page"
        disabled={page >= count}
        onClick={() => onChange(page + 1)}
      />
    </div>
  )
}

export function Zoomer({ zoom, onChange }: { zoom: number; onChange(zoom: number): void }): ReactNode {
  const step = (by: number) => () => onChange(ZOOMS[ZOOMS.indexOf(zoom) + by] ?? zoom)
  return (
    <div className={styles.group}>
      <IconButton icon={ZoomOut} size="small" label="Zoom out" disabled={zoom === ZOOMS[0]} onClick={step(-1)} />
      <Button variant="ghost" size="small" title="Fit to the width" onClick={() => onChange(1)}>
        {zoom * 100}%
      </Button>
      <IconButton icon={ZoomIn} size="small" label="Zoom in" disabled={zoom === ZOOMS.at(-1)} onClick={step(1)} />
    </div>
  )
}
