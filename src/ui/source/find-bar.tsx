import { ChevronDown, ChevronUp } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { IconButton } from '../design/button.tsx'
import { SearchField } from '../design/fields.tsx'
import styles from './source.module.css'
import type { Find } from './use-find.ts'

interface FindBarProps {
  query: string
  onQuery(query: string): void
  find: Find
}

export function FindBar({ query, onQuery, find }: FindBarProps): ReactNode {
  const field = useRef<HTMLInputElement>(null)
  useEffect(() => {
    // The browser's own search would see only what is drawn.
    function takeShortcut(event: globalThis.KeyboardEvent): void {
      const isInSource = field.current?.closest('aside')?.contains(document.activeElement)
      if (event.key !== 'f' || !(event.ctrlKey || event.metaKey) || !isInSource) return
      event.preventDefault()
      field.current?.select()
    }
    addEventListener('keydown', takeShortcut)
    return () => removeEventListener('keydown', takeShortcut)
  }, [])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) find.step(event.shiftKey ? -1 : 1)
    if (event.key !== 'Escape' || !query) return
    // The source closes only at the next one.
    event.stopPropagation()
    onQuery('')
  }

  return (
    <div className={styles.find}>
      <SearchField
        ref={field}
        label="Find in this document"
        enterKeyHint="search"
        value={query}
        onChange={onQuery}
        onKeyDown={onKeyDown}
      />
      <span role="status">{query.trim() && describe(find)}</span>
      {find.current && (
        <>
          <IconButton icon={ChevronUp} size="small" label="Previous match" onClick={() => find.step(-1)} />
          <IconButton icon={ChevronDown} size="small" label="Next match" onClick={() => find.step(1)} />
        </>
      )}
    </div>
  )
}

function describe({ matches, current, isSearching }: Find): string {
  if (!current) return isSearching ? 'Searching…' : 'Not found'
  return `${matches.indexOf(current) + 1} of ${matches.length}${isSearching ? '…' : ''}`
}
