import { Quote } from 'lucide-react'
import { Fragment, type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import type { Citation } from '#shared/answer.ts'
import type { Block } from '#shared/document-content.ts'
import { describePosition } from '#shared/place.ts'
import { selectedSource } from '../chat/asking.ts'
import { Button } from '../design/button.tsx'
import { currentRoute, navigate } from '../state/navigation.ts'
import { locateQuote, type Stretch } from './locate-quote.ts'
import { reveal } from './reveal.ts'
import styles from './source.module.css'

/** Blocks are drawn this many at a time around the cited one, since a book has tens of thousands. */
const WINDOW = 150

export function TextView({ blocks, citation }: { blocks: Block[]; citation: Citation }): ReactNode {
  const cited =
    citation.block ??
    Math.max(
      0,
      blocks.findIndex(({ page }) => page === citation.page),
    )
  const [[from, to], setRange] = useState([Math.max(0, cited - WINDOW), cited + WINDOW])
  const marks = useMemo(
    () =>
      locateQuote(
        blocks.slice(cited, cited + WINDOW).map(({ text }) => text),
        citation.quote,
      ),
    [blocks, cited, citation],
  )
  const body = useRef<HTMLElement>(null)
  const [selected, setSelected] = useState<Citation>()

  useEffect(() => {
    function onSelect(): void {
      const selection = getSelection()
      const start = selection?.rangeCount ? selection.getRangeAt(0).startContainer : undefined
      const element = (start instanceof Element ? start : start?.parentElement)?.closest('[data-block]')
      const block = Number(element?.getAttribute('data-block'))
      const { page, slide, sheet, row, time } = blocks[block] ?? {}
      const quote = element && body.current?.contains(element) ? selection?.toString().trim() : undefined
      setSelected(
        quote
          ? {
              documentId: citation.documentId,
              documentName: citation.documentName,
              page,
              slide,
              sheet,
              row,
              time,
              block,
              quote,
            }
          : undefined,
      )
    }
    document.addEventListener('selectionchange', onSelect)
    return () => document.removeEventListener('selectionchange', onSelect)
  }, [blocks, citation])

  function attach(): void {
    selectedSource.set(selected)
    if (currentRoute.get().screen !== 'chat') navigate({ screen: 'chat' })
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section ref={body} className={`${styles.body} ${styles.text}`} aria-label="Text" tabIndex={0}>
        {from > 0 && <Button onClick={() => setRange([Math.max(0, from - WINDOW), to])}>Show earlier text</Button>}
        {blocks
          .slice(from, to)
          .map((block, at) => ({ block, index: from + at }))
          .map(({ block, index }) => (
            <Fragment key={index}>
              {placeOf(block) !== placeOf(blocks[index - 1]) && <p className={styles.place}>{placeOf(block)}</p>}
              <p className={block.furniture ? styles.place : styles[block.kind]} dir="auto" data-block={index}>
                {marked(
                  block.text,
                  marks.filter(({ piece }) => piece === index - cited),
                  marks[0],
                )}
              </p>
            </Fragment>
          ))}
        {to < blocks.length && <Button onClick={() => setRange([from, to + WINDOW])}>Show more</Button>}
      </section>
      {selected && (
        <div className={styles.pager}>
          <Button icon={Quote} onMouseDown={(event) => event.preventDefault()} onClick={attach}>
            Ask about the selection
          </Button>
        </div>
      )}
    </>
  )
}

function placeOf(block?: Block): string {
  return describePosition({ ...block, row: undefined })
}

function marked(text: string, stretches: Stretch[], first?: Stretch): ReactNode {
  const [stretch] = stretches
  if (!stretch) return text
  const start = Math.min(...stretches.map((other) => other.start))
  const end = Math.max(...stretches.map((other) => other.end))
  return (
    <>
      {text.slice(0, start)}
      <mark ref={stretch === first ? reveal : undefined}>{text.slice(start, end)}</mark>
      {text.slice(end)}
    </>
  )
}
