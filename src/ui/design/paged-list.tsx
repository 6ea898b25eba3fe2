import { type ReactElement, type ReactNode, startTransition, useEffect, useState } from 'react'
import { Button } from './button.tsx'
import { CardList } from './layout.tsx'

const PAGE = 50
/** React cannot pause while it mounts rows, and a whole page of them holds up a busy machine. */
const MOUNTED_AT_ONCE = 10

interface PagedListProps {
  label: string
  firstPage?: number
  children: ReactElement[]
}

/** A CardList of any length, which shows a page of its rows and offers more. */
export function PagedList({ label, firstPage = PAGE, children: rows }: PagedListProps): ReactNode {
  const [wanted, setWanted] = useState(firstPage)
  const [mounted, setMounted] = useState(MOUNTED_AT_ONCE)
  const due = Math.min(wanted, rows.length)
  useEffect(() => {
    if (mounted < due) startTransition(() => setMounted(mounted + MOUNTED_AT_ONCE))
  }, [mounted, due])
  return (
    <>
      <CardList aria-label={label}>{rows.slice(0, Math.min(mounted, due))}</CardList>
      {rows.length > wanted && <Button onClick={() => setWanted(wanted + PAGE)}>Show more</Button>}
    </>
  )
}
