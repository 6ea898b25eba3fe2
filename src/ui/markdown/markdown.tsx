import { lazy, memo, type ReactNode, Suspense } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import type { Citation } from '#shared/answer.ts'
import { CITATION_LINK, linkCitations, markSentences } from './answer-marks.ts'
import { CitationMark } from './citation-mark.tsx'
import { ownDirections } from './directions.ts'
import styles from './markdown.module.css'

const Highlighted = lazy(async () => ({ default: (await import('./highlighted.tsx')).Highlighted }))

interface MarkdownProps {
  text: string
  citations: Citation[]
  unsupported?: string[]
}

/** HTML stays text, images are never fetched, and a link that leaves the app shows where it goes. */
export const Markdown = memo(function Markdown({ text, citations, unsupported = [] }: MarkdownProps): ReactNode {
  const components: Components = {
    ...FIXED,
    a: ({ href = '', children }) => {
      if (href.startsWith(CITATION_LINK))
        return <CitationMark number={Number(href.slice(CITATION_LINK.length))} citations={citations} />
      if (href.startsWith('#/')) return <a href={href}>{children}</a>
      if (!/^(?:https?|mailto):/i.test(href)) return children
      return (
        <>
          {children !== href && <>{children} </>}
          <a href={href} target="_blank" rel="noreferrer">
            {children === href ? href : `(${href})`}
          </a>
        </>
      )
    },
  }
  return (
    <div className={styles.prose}>
      <ReactMarkdown components={components} remarkPlugins={[remarkGfm, ownDirections, [markSentences, unsupported]]}>
        {linkCitations(text, citations.length)}
      </ReactMarkdown>
    </div>
  )
})

const FIXED: Components = {
  img: ({ alt }) => <span className="muted">[Image not loaded{alt && `: ${alt}`}]</span>,
  // biome-ignore-start lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => (
    <div className={styles.table} dir="auto" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
  // biome-ignore-end lint/a11y/noNoninteractiveTabindex: the two that scroll
  code: ({ className = '', children }) => {
    const language = /language-(\S+)/.exec(className)?.[1]
    return (
      <code dir="ltr">
        {language ? (
          <Suspense fallback={children}>
            <Highlighted language={language} code={String(children ?? '')} />
          </Suspense>
        ) : (
          children
        )}
      </code>
    )
  },
}
