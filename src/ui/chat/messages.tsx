import { memo, type ReactNode } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'
import { useUndoable } from '../memory/forgetting.tsx'
import { useQuery } from '../state/use-query.ts'
import { Reply } from './reply.tsx'
import { UserMessage } from './user-message.tsx'

interface MessagesProps {
  chat: ChatRow
  messages: MessageRow[]
  busy: boolean
  drafting: boolean
}

/** A draft changes with every token, and the stored messages need not be drawn again for it. */
export const Messages = memo(function Messages({ chat, messages, busy, drafting }: MessagesProps): ReactNode {
  const memories = useQuery('memory.list', { scope: WHOLE_PROFILE, chatId: chat.id }, ['memories']).data ?? []
  const undoable = useUndoable(chat.id)
  return messages.map((message, at) =>
    message.role === 'user' ? (
      <UserMessage
        key={message.id}
        message={message}
        busy={busy}
        unanswered={message === messages.at(-1) && !drafting}
        memories={memories.filter(({ messageId }) => messageId === message.id)}
      />
    ) : (
      <Reply
        key={message.position}
        message={message}
        question={messages[at - 1]}
        chat={chat}
        undoable={undoable?.messageId === messages[at - 1]?.id ? undoable : undefined}
        isLast={message === messages.at(-1) && !busy}
      />
    ),
  )
})
