import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { MessageRow } from '#storage/tables/chats.ts'
import { IconButton } from '../design/button.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'

export function showReply({ chatId, id }: MessageRow, reply: MessageRow | undefined): void {
  if (reply) client.call('chats.showReply', { chatId, messageId: id, replyId: reply.id }).catch(toastError)
}

/** Arrows between the replies that a message has had. */
export function ReplyVersions({ question, reply }: { question: MessageRow; reply: MessageRow }): ReactNode {
  if (!question.otherReplies?.length) return null
  const placeOf = ({ version = Number.MAX_SAFE_INTEGER }: MessageRow): number => version
  const all = [...question.otherReplies, reply].sort((a, b) => placeOf(a) - placeOf(b))
  const at = all.indexOf(reply)
  // Not `disabled`, which would drop the keyboard's focus at either end.
  const toward = (other: MessageRow | undefined): { 'aria-disabled': boolean; onClick(): void } => ({
    'aria-disabled': !other,
    onClick: () => showReply(question, other),
  })
  return (
    <>
      <IconButton icon={ChevronLeft} size="small" label="Earlier answer" {...toward(all[at - 1])} />
      <span className="muted" aria-live="polite">
        {at + 1} of {all.length}
      </span>
      <IconButton icon={ChevronRight} size="small" label="Later answer" {...toward(all[at + 1])} />
    </>
  )
}
