import { Brain } from 'lucide-react'
import { lazy, type ReactNode, Suspense, use } from 'react'
import type { Answer } from '#shared/answer.ts'
import { blanksIn } from '#shared/text/draft-text.ts'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import { Notice } from '../design/notes.tsx'
import { cardAsMarkdown } from '../markdown/card-markup.ts'
import { hrefOf } from '../state/routes.ts'
import { AnswerTableView } from './answer-table.tsx'
import styles from './chat.module.css'
import { InCharacter } from './in-character.ts'
import { SourceCards } from './source-cards.tsx'

const Markdown = lazy(async () => ({ default: (await import('../markdown/markdown.tsx')).Markdown }))

const MOST_SOURCES = 12
const BOLD_MARK = /(?<!\\)\*\*/g

interface AnswerProps {
  answer: Omit<Answer, 'basis' | 'sure'> & Partial<Answer>
  /** Puts something round the text, above its sources. */
  frame?(text: ReactNode): ReactNode
}

export function AnswerView({ answer, frame = (text) => text }: AnswerProps): ReactNode {
  const { citations, nearest = [], notices = [], unsupported, table, basis, computed } = answer
  const text = use(InCharacter) ? cardAsMarkdown(answer.text) : answer.text
  const memories = answer.memories.filter(({ noted }) => !noted)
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
        <SourceCards label="Sources" citations={citations} shown={shown} />
      )}
      {nearest.length > 0 && (
        <details className={styles.nearest} open={basis === 'none'}>
          <summary className="muted">
            {answer.draft ? 'Facts that it left out' : citations.length > 0 ? 'Other passages' : 'Nearest passages'}
          </summary>
          <SourceCards label="Passages" citations={nearest} />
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
