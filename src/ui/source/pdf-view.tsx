import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import type { Citation } from '#shared/answer.ts'
import { IconButton } from '../design/button.tsx'
import { Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { toast } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { type Box, openPdf, renderPage } from './render-page.ts'
import { reveal } from './reveal.ts'
import styles from './source.module.css'

export function PdfView({ citation, onUnreadable }: { citation: Citation; onUnreadable: () => void }): ReactNode {
  const { documentId: id, page: cited = 1, quote } = citation
  const [pdf, setPdf] = useState<PDFDocumentProxy>()
  const [page, setPage] = useState(cited)
  const [drawn, setDrawn] = useState<{ page: number; boxes: Box[] }>()
  const sheet = useRef<HTMLDivElement>(null)
  const giveUp = useEffectEvent(() => {
    toast('This page cannot be drawn, perhaps because the file has a password. Here is its text.')
    onUnreadable()
  })

  useEffect(() => {
    let wanted = true
    const opening = client.call('documents.original', { id }).then(async (blob) => openPdf(await blob.arrayBuffer()))
    opening
      .then((task) => task.promise)
      .then(
        (opened) => wanted && setPdf(opened),
        () => wanted && giveUp(),
      )
    return () => {
      wanted = false
      opening.then((task) => task.destroy()).catch(() => {})
    }
  }, [id])

  useEffect(() => {
    let wanted = true
    if (!pdf || !sheet.current) return
    const show = ({ canvas, boxes }: Awaited<ReturnType<typeof renderPage>>): void => {
      sheet.current?.replaceChildren(canvas)
      setDrawn({ page, boxes })
    }
    renderPage(pdf, page, sheet.current.clientWidth * Math.max(2, devicePixelRatio), page === cited ? quote : '').then(
      (result) => wanted && show(result),
      () => wanted && giveUp(),
    )
    return () => {
      wanted = false
    }
  }, [pdf, page, cited, quote])

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section className={`${styles.body} ${styles.desk}`} aria-label="Page" tabIndex={0}>
        {!drawn && <Progress label={`Drawing page ${page}`} />}
        {quote && drawn?.page === cited && drawn.boxes.length === 0 && (
          <Notice>
            <mark dir="auto">{quote}</mark>
          </Notice>
        )}
        <div className={styles.page}>
          <div ref={sheet} role="img" aria-label={`Page ${page}. Choose Text to read it.`} />
          {drawn?.boxes.map((box, at) => (
            <mark key={Object.values(box).join()} style={box} ref={at === 0 ? reveal : undefined} />
          ))}
        </div>
      </section>
      <div className={styles.pager}>
        <IconButton
          icon={ChevronLeft}
          size="small"
          label="Previous page"
          disabled={page <= 1}
          onClick={() => setPage(page - 1)}
        />
        Page {page}
        {pdf && ` of ${pdf.numPages}`}
        <IconButton
          icon={ChevronRight}
          size="small"
          label="Next page"
          disabled={!pdf || page >= pdf.numPages}
          onClick={() => setPage(page + 1)}
        />
      </div>
    </>
  )
}
