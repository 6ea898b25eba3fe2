import { NotebookPen, Quote } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Citation } from '#shared/answer.ts'
import type { Block } from '#shared/document-content.ts'
import { selectedSource } from '../chat/asking.ts'
import { Button } from '../design/button.tsx'
import { quoteAsNote, saveToNotebook } from '../notebook/save-to-notebook.tsx'
import { coversScreen } from '../shell/use-back-closes.ts'
import { closeSource, currentRoute, navigate } from '../state/navigation.ts'
import styles from './source.module.css'

type Cited = Pick<Citation, 'documentId' | 'documentName'>

/** What is selected in the source's text, page or grid, with its place. */
function selectedIn({ documentId, documentName }: Cited, blocks: Block[]): Citation | undefined {
  const selection = getSelection()
  const start = selection?.rangeCount ? selection.getRangeAt(0).startContainer : undefined
  const element = start instanceof Element ? start : start?.parentElement
  const quote = element?.closest(`.${styles.body}`) ? selection?.toString().trim() : undefined
  if (!quote) return undefined
  const { dataset = {} } = element?.closest<HTMLElement>('[data-block], [data-page]') ?? {}
  const [block, drawnPage] = [dataset.block, dataset.page].map((number) => (number ? Number(number) : undefined))
  const { page = drawnPage, slide, sheet, row, time } = blocks[block ?? -1] ?? {}
  const pageLabel = blocks.find((other) => other.page === page)?.pageLabel
  return { documentId, documentName, page, pageLabel, slide, sheet, row, time, block, quote }
}

/** Floats over the source while some of it is selected. */
export function SelectionBar({ source, blocks }: { source: Cited; blocks: Block[] }): ReactNode {
  const [selected, setSelected] = useState<Citation>()
  const bar = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    // A finger's tap clears the selection before it clicks, and would take the button from under itself.
    let isPressed = false
    const update = (): void => void (isPressed || setSelected(selectedIn(source, blocks)))
    function onPress({ target }: Event): void {
      isPressed = target instanceof Node && (bar.current?.contains(target) ?? false)
      update()
    }
    document.addEventListener('pointerdown', onPress, { signal })
    document.addEventListener('selectionchange', update, { signal })
    document.addEventListener('keydown', onPress, { signal })
    return () => listening.abort()
  }, [source, blocks])
  if (!selected) return null

  function clear(): void {
    setSelected(undefined)
    getSelection()?.removeAllRanges()
  }

  function save(quote: Citation): void {
    void saveToNotebook(quoteAsNote(quote))
    clear()
  }

  function ask(): void {
    selectedSource.set(selected)
    clear()
    if (currentRoute.get().screen !== 'chat') navigate({ screen: 'chat' })
    if (coversScreen()) closeSource()
  }

  return (
    <div ref={bar} className={styles.selection}>
      <Button variant="primary" icon={Quote} onClick={ask}>
        Ask about this
      </Button>
      <Button icon={NotebookPen} onClick={() => save(selected)}>
        Save quote
      </Button>
    </div>
  )
}
