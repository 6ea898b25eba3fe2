import { type ReactNode, useDeferredValue, useState } from 'react'
import { SearchField } from '../design/fields.tsx'
import { useRoute } from '../state/navigation.ts'
import { hrefOf } from '../state/routes.ts'
import { useQuery } from '../state/use-query.ts'
import styles from './chat-list.module.css'
import { ChatMenu } from './chat-menu.tsx'

const MOST_SHOWN = 300

export function ChatList(): ReactNode {
  const [typed, setTyped] = useState('')
  const query = useDeferredValue(typed)
  const route = useRoute()
  const chats = useQuery('chats.list', { query }, ['chats'], { keepPrevious: true }).data
  const projects = useQuery('projects.list', undefined, ['projects']).data
  return (
    <>
      <SearchField label="Search chats" value={typed} onChange={setTyped} />
      <div className={styles.list}>
        <ul aria-label="Chats">
          {chats?.slice(0, MOST_SHOWN).map((chat) => {
            const detail =
              chat.excerpt ?? (chat.private ? 'Private' : projects?.find(({ id }) => id === chat.projectId)?.name)
            return (
              <li key={chat.id} className={styles.item}>
                <a
                  href={hrefOf({ screen: 'chat', chatId: chat.id })}
                  aria-current={route.screen === 'chat' && route.chatId === chat.id ? 'page' : undefined}
                >
                  <span className="truncate" dir="auto">
                    {chat.title}
                  </span>
                  {detail && <small className="truncate">{detail}</small>}
                </a>
                <ChatMenu chat={chat} />
              </li>
            )
          })}
        </ul>
        {chats?.length === 0 && (
          <p className={styles.empty}>{query ? 'No chat has those words.' : 'Your chats will be listed here.'}</p>
        )}
        {chats && chats.length > MOST_SHOWN && <p className={styles.empty}>Search to find older chats.</p>}
      </div>
    </>
  )
}
