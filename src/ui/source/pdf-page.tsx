import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react'
import type { Citation } from '#shared/answer.ts'
import { Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { locateQuote, type Stretch } from './locate-quote.ts'
import styles from './pdf-page.module.css'
import { type DrawnPage, renderPage } from './render-page.ts'
import { reveal } from './reveal.ts'
import type { Find } from './use-find.ts'

interface PdfPageProps {
  pdf: PDFDocumentProxy
  page: number
  zoom: number
  citation: Citation
  find: Find
  /** A page's blocks as they were read, which are all the text that a scan has. */
  readOf(page: number): string[]
  onFailure(): void
}

export function PdfPage({ pdf, page, zoom, citation, find, readOf, onFailure }: PdfPageProps): ReactNode {
  const [drawn, setDrawn] = useState<DrawnPage>()
  const sheet = useRef<HTMLDivElement>(null)
  const lastShown = useRef(page)
  const fail = useEffectEvent(onFailure)
  useEffect(() => {
    if (!sheet.current) return
    const left = new AbortController()
    const show = (result: DrawnPage): void => {
      result.textLayer.className = styles.words ?? ''
      sheet.current?.replaceChildren(result.canvas, result.textLayer)
      if (lastShown.current !== page) sheet.current?.closest('section')?.scrollTo({ top: 0 })
      lastShown.current = page
      setDrawn(result)
    }
    renderPage(pdf, page, sheet.current.clientWidth * Math.max(2, devicePixelRatio), left.signal).then(
      (result) => left.signal.aborted || show(result),
      () => left.signal.aborted || fail(),
    )
    return () => left.abort()
  }, [pdf, page, zoom])

  const shown = drawn?.number ?? page
  const quote = shown === (citation.page ?? 1) ? citation.quote : ''
  const cited = useMemo(() => (drawn ? locateQuote(drawn.pieces, quote) : []), [drawn, quote])
  const matches = find.matches.filter(({ part }) => part === shown - 1)
  const current = matches.find((match) => match === find.current)
  const isScan = drawn?.pieces.length === 0
  const unplaced =
    current && isScan
      ? readOf(shown)[current.stretches[0]?.piece ?? 0]
      : drawn && !find.current && cited.length === 0 && quote
  const marks = (stretches: Stretch[], look: string | undefined, isRevealed: boolean): ReactNode =>
    drawn
      ?.boxesOf(stretches)
      .map((box, at) => (
        <mark
          key={[shown, look, ...Object.values(box)].join()}
          className={look}
          style={box}
          ref={isRevealed && at === 0 ? reveal : undefined}
        />
      ))
  return (
    <>
      {!drawn && <Progress label={`Drawing page ${page}`} />}
      {unplaced && (
        <Notice>
          <mark dir="auto">{unplaced}</mark>
        </Notice>
      )}
      <div className={styles.desk} style={{ width: `${zoom * 100}%` }}>
        <div className={styles.page} data-page={shown}>
          <div ref={sheet} />
          {!find.current && marks(cited, undefined, true)}
          {marks(
            matches.flatMap((match) => (match === current ? [] : match.stretches)),
            styles.match,
            false,
          )}
          {current && marks(current.stretches, styles.current, true)}
        </div>
      </div>
    </>
  )
}
