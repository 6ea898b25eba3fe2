import { EyeOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import type { ChatRow } from '#storage/tables/chats.ts'
import { Button, Spinner } from '../design/button.tsx'
import { Badge, ErrorNote } from '../design/notes.tsx'
import { PersonaBadge } from '../personas/persona-badge.tsx'
import { useQuery } from '../state/use-query.ts'
import { AnswerView } from './answer-view.tsx'
import type { Pending } from './asking.ts'
import styles from './chat.module.css'
import { InCharacter } from './in-character.ts'
import { Messages } from './messages.tsx'
import { useAnswerStart } from './use-answer-start.ts'
import { useEscapeStops } from './use-escape-stops.ts'

const PAGE = 40

export function Conversation({ chat, pending }: { chat: ChatRow; pending?: Pending }): ReactNode {
  const [shown, setShown] = useState(PAGE)
  const busy = pending !== undefined
  // Asked again as an answer ends, so that the stored answer takes the draft's place without a gap.
  const {
    data: messages = [],
    error,
    loading,
  } = useQuery('chats.messages', { chatId: chat.id, latest: shown + Number(busy) }, ['messages'], {
    keepPrevious: true,
    sliced: true,
  })
  const [draft, setDraft] = useState(pending?.draft)
  const wanted = pending?.draft ?? (loading ? draft : undefined)
  if (wanted !== draft) setDraft(wanted)
  const last = messages.at(-1)
  const question = messages.findLast(({ role }) => role === 'user')
  const [asked, setAsked] = useState({ busy, times: 0 })
  if (asked.busy !== busy) setAsked({ busy, times: asked.times + Number(busy) })
  const scroller = useAnswerStart(`${question?.id} ${asked.times}`)
  useEscapeStops(pending?.stop)
  return (
    <InCharacter value={chat.personaId !== undefined}>
      <header className={styles.title}>
        {chat.personaId && <PersonaBadge personaId={chat.personaId} />}
        <h1 className="truncate" dir="auto">
          {chat.title}
        </h1>
        {chat.private && <Badge icon={EyeOff}>Private: not stored</Badge>}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section ref={scroller} className={styles.scroller} aria-label="Conversation" tabIndex={0}>
        <div className={styles.messages}>
          {(messages[0]?.position ?? 0) > 0 && (
            <Button onClick={() => setShown(shown + PAGE)}>Show earlier messages</Button>
          )}
          <Messages chat={chat} messages={messages} busy={busy} drafting={draft !== undefined} />
          {draft && last?.role !== 'assistant' && (
            <div className={styles.reply} aria-busy="true">
              {draft.answer && <AnswerView answer={draft.answer} />}
              <p className={styles.activity}>
                <Spinner />
                {draft.activity}
              </p>
            </div>
          )}
          <ErrorNote error={error} />
        </div>
      </section>
      <p className="visually-hidden" role="status">
        {!draft && last?.role === 'assistant' && Date.now() - last.at < 10_000
          ? `Alcove answered: ${unescapeMarkdown(last.text)}`
          : ''}
      </p>
    </InCharacter>
  )
}
