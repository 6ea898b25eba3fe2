import { Pencil } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ListedMemory } from '#assistant/api/methods/memory.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { Button, IconButton } from '../design/button.tsx'
import { Notice } from '../design/notes.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { MemoryNotes } from '../memory/memory-notes.tsx'
import { askAgain } from './ask-again.ts'
import styles from './chat.module.css'
import { showReply } from './reply-versions.tsx'

interface UserMessageProps {
  message: MessageRow
  /** What it taught. */
  memories: ListedMemory[]
  busy: boolean
  unanswered: boolean
}

export function UserMessage({ message, memories, busy, unanswered }: UserMessageProps): ReactNode {
  const [editing, setEditing] = useState(false)
  const earlier = message.otherReplies?.at(-1)
  const failure = message.error?.code === 'cancelled' ? undefined : message.error
  return (
    <div className={styles.user} data-question>
      <div className={styles.said}>
        <IconButton icon={Pencil} size="small" label="Edit" disabled={busy} onClick={() => setEditing(true)} />
        <p className={styles.bubble} dir="auto">
          {message.text}
        </p>
      </div>
      <MemoryNotes memories={memories} />
      {unanswered && (
        <Notice
          tone={failure ? 'danger' : 'neutral'}
          actions={
            <>
              {earlier && (
                <Button size="small" onClick={() => showReply(message, earlier)}>
                  Show the earlier answer
                </Button>
              )}
              <Button size="small" onClick={() => askAgain(message)}>
                Answer it
              </Button>
            </>
          }
        >
          {failure?.message ?? 'This message has no answer yet.'}
        </Notice>
      )}
      {editing && (
        <TextDialog
          title="Edit message"
          description="Everything after it is replaced by the new answer."
          label="Your message"
          kind="lines"
          initial={message.text}
          action="Send"
          onClose={() => setEditing(false)}
          onSubmit={async (text) => askAgain(message, { text })}
        />
      )}
    </div>
  )
}
