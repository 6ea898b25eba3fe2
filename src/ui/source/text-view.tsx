import { Fragment, type ReactNode, useEffect, useMemo, useState } from 'react'
import type { Citation } from '#shared/answer.ts'
import type { Block } from '#shared/document-content.ts'
import { groupBy } from '#shared/group-by.ts'
import { describePosition } from '#shared/place.ts'
import { Button } from '../design/button.tsx'
import { FindBar } from './find-bar.tsx'
import { locateQuote, type Stretch } from './locate-quote.ts'
import { reveal } from './reveal.ts'
import styles from './source.module.css'
import { useFind } from './use-find.ts'

/** Blocks are drawn this many at a time around the cited one, since a book has tens of thousands. */
const WINDOW = 150

interface Marked {
  start: number
  end: number
  isRevealed: boolean
  className?: string
}

const around = (block: number): [number, number] => [Math.max(0, block - WINDOW), block + WINDOW]

export function TextView({ blocks, citation }: { blocks: Block[]; citation: Citation }): ReactNode {
  const cited =
    citation.block ??
    Math.max(
      0,
      blocks.findIndex(({ page }) => page === citation.page),
    )
  const [[from, to], setRange] = useState(around(cited))
  const quoted = useMemo(
    () =>
      locateQuote(
        blocks.slice(cited, cited + WINDOW).map(({ text }) => text),
        citation.quote,
      ),
    [blocks, cited, citation],
  )
  const [query, setQuery] = useState('')
  const findable = useMemo(
    () => ({ count: blocks.length, piecesOf: (at: number) => [blocks[at]?.text ?? ''] }),
    [blocks],
  )
  const find = useFind(findable, query, () => cited)
  const { current } = find
  useEffect(() => {
    if (current)
      setRange((range) => (current.part >= range[0] && current.part < range[1] ? range : around(current.part)))
  }, [current])
  const found = useMemo(() => groupBy(find.matches, ({ part }) => part), [find.matches])

  function marksIn(index: number): Marked[] {
    if (current)
      return (found.get(index) ?? []).map((match) => ({
        ...spanOf(match.stretches),
        isRevealed: match === current,
        className: match === current ? styles.current : undefined,
      }))
    const stretches = quoted.filter(({ piece }) => piece === index - cited)
    return stretches.length > 0 ? [{ ...spanOf(stretches), isRevealed: stretches[0] === quoted[0] }] : []
  }

  return (
    <>
      <FindBar query={query} onQuery={setQuery} find={find} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section className={`${styles.body} ${styles.text}`} aria-label="Text" tabIndex={0}>
        {from > 0 && <Button onClick={() => setRange([Math.max(0, from - WINDOW), to])}>Show earlier text</Button>}
        {blocks
          .slice(from, to)
          .map((block, at) => ({ block, index: from + at }))
          .map(({ block, index }) => (
            <Fragment key={index}>
              {placeOf(block) !== placeOf(blocks[index - 1]) && <p className={styles.place}>{placeOf(block)}</p>}
              <p className={block.furniture ? styles.place : styles[block.kind]} dir="auto" data-block={index}>
                {withMarks(block, marksIn(index))}
              </p>
            </Fragment>
          ))}
        {to < blocks.length && <Button onClick={() => setRange([from, to + WINDOW])}>Show more</Button>}
      </section>
    </>
  )
}

function placeOf(block?: Block): string {
  return describePosition({ ...block, row: undefined })
}

function spanOf(stretches: Stretch[]): Pick<Marked, 'start' | 'end'> {
  return { start: Math.min(...stretches.map(({ start }) => start)), end: Math.max(...stretches.map(({ end }) => end)) }
}

function withMarks(block: Block, marks: Marked[]): ReactNode {
  return (
    <>
      {marks.map(({ start, end, isRevealed, className }, at) => (
        <Fragment key={start}>
          {withStruck(block, marks[at - 1]?.end ?? 0, start)}
          <mark className={className} ref={isRevealed ? reveal : undefined}>
            {withStruck(block, start, end)}
          </mark>
        </Fragment>
      ))}
      {withStruck(block, marks.at(-1)?.end ?? 0, Infinity)}
    </>
  )
}

/** A part of a block's text, with what was struck out of it back in its place. */
function withStruck({ text, struck = [] }: Block, from: number, to: number): ReactNode[] {
  const inside = struck.filter(({ at }) => at >= from && at < to)
  return [
    text.slice(from, inside[0]?.at ?? to),
    ...inside.map(({ at, text: words }, index) => (
      <Fragment key={`${at} ${words}`}>
        <del className={styles.struck}>{words}</del>
        {text.slice(at, inside[index + 1]?.at ?? to)}
      </Fragment>
    )),
  ]
}
