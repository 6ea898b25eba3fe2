import { Brain, FileText } from 'lucide-react'
import { lazy, type ReactNode, Suspense } from 'react'
import type { Answer, Citation } from '#shared/answer.ts'
import { describePosition } from '#shared/place.ts'
import { blanksIn } from '#shared/text/draft-text.ts'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import { Notice } from '../design/notes.tsx'
import { openSource } from '../state/navigation.ts'
import { hrefOf } from '../state/routes.ts'
import { AnswerTableView } from './answer-table.tsx'
import styles from './chat.module.css'
import { sourceRows } from './source-rows.ts'

const Markdown = lazy(async () => ({ default: (await import('../markdown/markdown.tsx')).Markdown }))

const MOST_SOURCES = 12
const BOLD_MARK = /(?<!\\)\*\*/g

interface AnswerProps {
  answer: Omit<Answer, 'basis' | 'sure'> & Partial<Answer>
  /** Puts something round the text, above its sources. */
  frame?(text: ReactNode): ReactNode
}

export function AnswerView({ answer, frame = (text) => text }: AnswerProps): ReactNode {
  const { text, citations, memories, nearest = [], notices = [], unsupported, table, basis, computed } = answer
  const shown = unescapeMarkdown(text.replace(BOLD_MARK, '')).replace(/\s*\n(?:- )?/g, '\n')
  const marked = answer.draft ? [...new Set(blanksIn(shown))] : unsupported
  return (
    <>
      {frame(
        <Suspense fallback={<p dir="auto">{shown}</p>}>
          <Markdown text={text} citations={citations} unsupported={marked} />
        </Suspense>,
      )}
      {table && !computed && <AnswerTableView table={table} citations={citations} />}
      {unsupported && (
        <Notice tone="warning">
          The underlined sentences could not be matched to your documents. Check them against the source.
        </Notice>
      )}
      {notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {!table && citations.length > 0 && citations.length <= MOST_SOURCES && (
        <ul className={styles.sources} aria-label="Sources">
          {sourceRows(citations, shown).map(({ citation, first, last, withQuote }) => (
            <Source
              key={first}
              citation={citation}
              mark={first === last ? first : `${first}–${last}`}
              withQuote={withQuote}
            />
          ))}
        </ul>
      )}
      {nearest.length > 0 && (
        <details open={basis === 'none'}>
          <summary className="muted">
            {answer.draft ? 'Facts that it left out' : citations.length > 0 ? 'Other passages' : 'Nearest passages'}
          </summary>
          <ul className={styles.sources}>
            {nearest.map((citation) => (
              <Source
                key={`${citation.documentId} ${citation.block} ${citation.quote}`}
                citation={citation}
                mark={<FileText size={12} />}
                withQuote
              />
            ))}
          </ul>
        </details>
      )}
      {basis !== 'memory' && memories.length > 0 && (
        <ul className={styles.used} aria-label="Memories used">
          {memories.map(({ id, text: said, chatId }) => (
            <li key={id}>
              <Brain size={14} />
              <a href={hrefOf(chatId ? { screen: 'chat', chatId } : { screen: 'memory' })}>
                Remembered: <bdi>{said}</bdi>
              </a>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

function Source({ citation, mark, withQuote }: { citation: Citation; mark: ReactNode; withQuote: boolean }): ReactNode {
  const position = describePosition(citation)
  return (
    <li>
      <button type="button" className={styles.source} onClick={() => openSource(citation)}>
        <span className={styles.number}>{mark}</span>
        <span className="truncate">
          <strong dir="auto">{citation.documentName}</strong>
          {position && <span className="muted"> · {position}</span>}
        </span>
        {withQuote && <q dir="auto">{citation.quote}</q>}
      </button>
    </li>
  )
}
