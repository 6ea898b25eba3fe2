import type { ReactNode } from 'react'
import type { RouteName, Trace } from '#shared/answer.ts'
import { describePlace } from '#shared/place.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { Dialog } from '../design/dialog.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { useQuery } from '../state/use-query.ts'
import styles from './chat.module.css'
import { describePart } from './describe-understanding.ts'

const ROUTES: Record<RouteName, string> = {
  documents: 'Looked up in your documents',
  'whole-documents': 'Worked out from whole documents',
  table: 'Worked out from a table',
  calculate: 'Calculated',
  'write-from': 'Written from a source',
  draft: 'Drafted from your facts',
  note: 'Noted',
  memory: 'Answered from memory',
  persona: 'Answered in character',
  model: 'Answered by the model',
  none: 'Not answered',
}

const EXCERPT_CHARACTERS = 160

export function WhyDialog({ message, onClose }: { message: MessageRow; onClose: () => void }): ReactNode {
  const {
    data: trace,
    error,
    loading,
  } = useQuery('chats.trace', { chatId: message.chatId, messageId: message.id }, ['traces'])
  const files = useQuery('chats.documents', { chatId: message.chatId }, ['documents']).data ?? []
  const names = new Map(files.map(({ id, name }) => [id, name]))
  const prompt = trace?.prompt?.map(({ role, content }) => `${role}:\n${content}`).join('\n\n')
  return (
    <Dialog
      wide
      title="Why this answer"
      onClose={onClose}
      description={
        trace
          ? `${ROUTES[trace.route]}. ${trace.reason}`
          : !loading && 'Its record was deleted along with something that was forgotten.'
      }
    >
      <ErrorNote error={error} />
      <Part
        title="How your message was understood"
        items={trace?.understanding?.parts.map((part) => describePart(part, names))}
      />
      <Part title="Memories" items={message.answer?.memories.map(({ text }) => text)} />
      <Part title="Lore" items={trace?.lore} />
      <Part title="Searched for" items={trace?.queries} />
      <Part
        title="Passages, with their scores for answering the question"
        items={trace?.passages.filter(({ reranked }) => reranked).map(describePassage)}
      />
      <Part
        title="Passages scored by the search alone, from 0 to 1"
        items={trace?.passages.filter(({ reranked }) => !reranked).map(describePassage)}
      />
      <Verbatim title={`The prompt: ${trace?.promptTokens} tokens, to ${trace?.model}`} text={prompt} />
      <Verbatim title="What the model wrote, before the check" text={trace?.draft} />
      <Part
        title="Timings"
        items={
          trace && [
            Object.entries(trace.timings)
              .map(([stage, ms]) => `${stage} ${ms} ms`)
              .join(' · '),
          ]
        }
      />
    </Dialog>
  )
}

function describePassage({ score, quote, ...place }: Trace['passages'][number]): string {
  const excerpt = quote.length > EXCERPT_CHARACTERS ? `${quote.slice(0, EXCERPT_CHARACTERS)}…` : quote
  return `${score.toFixed(2)} · ${describePlace(place)}: ${excerpt}`
}

function Part({ title, items = [] }: { title: string; items?: string[] }): ReactNode {
  if (items.length === 0) return null
  return (
    <section className={styles.sources}>
      <h3>{title}</h3>
      <ul className={styles.traced}>
        {[...new Set(items)].map((item) => (
          <li key={item} dir="auto">
            {item}
          </li>
        ))}
      </ul>
    </section>
  )
}

function Verbatim({ title, text }: { title: string; text?: string }): ReactNode {
  if (!text) return null
  return (
    <section className={styles.sources}>
      <h3>{title}</h3>
      <pre className={styles.prompt}>{text}</pre>
    </section>
  )
}
