import { memo, type ReactNode } from 'react'
import { classNames } from '../design/class-names.ts'
import { hrefOf } from '../state/routes.ts'
import styles from './chat-list.module.css'
import { ChatMenu, type MenuChat } from './chat-menu.tsx'

interface ChatItemProps extends MenuChat {
  detail?: string
  isOpen: boolean
  indented?: boolean
}

/** The list is fetched again after every message, and only the rows that changed are drawn again. */
export const ChatItem = memo(function ChatItem({ detail, isOpen, indented, ...chat }: ChatItemProps): ReactNode {
  return (
    <div className={classNames(styles.item, indented && styles.indented)}>
      <a href={hrefOf({ screen: 'chat', chatId: chat.id })} aria-current={isOpen ? 'page' : undefined}>
        <span className="truncate" dir="auto">
          {chat.title}
        </span>
        {detail && <small className="truncate">{detail}</small>}
      </a>
      <ChatMenu chat={chat} />
    </div>
  )
})
