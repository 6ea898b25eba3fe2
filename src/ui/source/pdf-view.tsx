import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import type { Citation } from '#shared/answer.ts'
import type { Block } from '#shared/document-content.ts'
import { groupBy } from '#shared/group-by.ts'
import { Progress } from '../design/progress.tsx'
import { toast } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { FindBar } from './find-bar.tsx'
import { Pager, Zoomer } from './page-controls.tsx'
import { PdfPage } from './pdf-page.tsx'
import { openPdf, piecesOfPage } from './render-page.ts'
import styles from './source.module.css'
import { type Findable, useFind } from './use-find.ts'

interface PdfViewProps {
  citation: Citation
  blocks: Block[]
  onUnreadable(): void
}

export function PdfView({ citation, blocks, onUnreadable }: PdfViewProps): ReactNode {
  const { documentId: id, page: cited = 1 } = citation
  const [pdf, setPdf] = useState<PDFDocumentProxy>()
  const [wanted, setPage] = useState(cited)
  // A newer version of the file may be shorter than the one that was cited.
  const page = Math.min(wanted, pdf?.numPages ?? wanted)
  const [zoom, setZoom] = useState(1)
  const desk = useRef<HTMLElement>(null)
  const [query, setQuery] = useState('')
  const byPage = useMemo(() => groupBy(blocks, (block) => block.page), [blocks])
  const find = useFind(
    useMemo(() => pdf && pagesOf(pdf, byPage), [pdf, byPage]),
    query,
    () => page - 1,
  )
  useEffect(() => find.current && setPage(find.current.part + 1), [find.current])

  function giveUp(): void {
    toast('This page cannot be drawn, perhaps because the file has a password. Here is its text.')
    onUnreadable()
  }
  const onUnopened = useEffectEvent(giveUp)
  useEffect(() => {
    let isWanted = true
    const opening = client.call('documents.original', { id }).then(async (blob) => openPdf(await blob.arrayBuffer()))
    opening
      .then((task) => task.promise)
      .then(
        (opened) => isWanted && setPdf(opened),
        () => isWanted && onUnopened(),
      )
    return () => {
      isWanted = false
      opening.then((task) => task.destroy()).catch(() => {})
    }
  }, [id])

  return (
    <>
      <FindBar query={query} onQuery={setQuery} find={find} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section ref={desk} className={`${styles.body} ${styles.desk}`} aria-label={`Page ${page}`} tabIndex={0}>
        {pdf ? (
          <PdfPage
            {...{ pdf, page, zoom, citation, find }}
            readOf={(shown) => textsOf(byPage.get(shown))}
            onFailure={giveUp}
          />
        ) : (
          <Progress label={`Drawing page ${page}`} />
        )}
      </section>
      <div className={styles.pager}>
        <Pager page={page} count={pdf?.numPages} printed={byPage.get(page)?.[0]?.pageLabel} onChange={setPage} />
        <Zoomer zoom={zoom} onChange={(next) => keepingCentre(desk.current, () => flushSync(() => setZoom(next)))} />
      </div>
    </>
  )
}

function keepingCentre(scroller: HTMLElement | null, resize: () => void): void {
  if (!scroller) return
  const [halfWidth, halfHeight] = [scroller.clientWidth / 2, scroller.clientHeight / 2]
  const x = (scroller.scrollLeft + halfWidth) / scroller.scrollWidth
  const y = (scroller.scrollTop + halfHeight) / scroller.scrollHeight
  resize()
  scroller.scrollTo(x * scroller.scrollWidth - halfWidth, y * scroller.scrollHeight - halfHeight)
}

function textsOf(blocks: Block[] = []): string[] {
  return blocks.map(({ text }) => `${text}\n`)
}

/** A page with no text of its own is searched as it was recognised. */
function pagesOf(pdf: PDFDocumentProxy, byPage: Map<number | undefined, Block[]>): Findable {
  const known: Promise<string[]>[] = []
  async function read(page: number): Promise<string[]> {
    const pieces = await piecesOfPage(pdf, page).catch(() => [])
    return pieces.length > 0 ? pieces : textsOf(byPage.get(page))
  }
  return { count: pdf.numPages, piecesOf: (part) => (known[part] ??= read(part + 1)) }
}
