import { type ReactNode, useDeferredValue, useState } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { SearchField } from '../design/fields.tsx'
import { useRoute } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import { ChatItem } from './chat-item.tsx'
import styles from './chat-list.module.css'

const MOST_SHOWN = 100

export function ChatList(): ReactNode {
  const [typed, setTyped] = useState('')
  const query = useDeferredValue(typed)
  const route = useRoute()
  const chats = useQuery('chats.list', { scope: WHOLE_PROFILE, query }, ['chats'], {
    keepPrevious: true,
    sliced: true,
  }).data
  const projects = useQuery('projects.list', undefined, ['projects']).data
  return (
    <>
      <SearchField label="Search chats" value={typed} onChange={setTyped} />
      <div className={styles.list}>
        <ul aria-label="Chats">
          {chats?.slice(0, MOST_SHOWN).map((chat) => (
            <ChatItem
              key={chat.id}
              id={chat.id}
              title={chat.title}
              detail={
                chat.excerpt ?? (chat.private ? 'Private' : projects?.find(({ id }) => id === chat.projectId)?.name)
              }
              isOpen={route.screen === 'chat' && route.chatId === chat.id}
            />
          ))}
        </ul>
        {chats?.length === 0 && (
          <p className={styles.empty}>{query ? 'No chat has those words.' : 'Your chats will be listed here.'}</p>
        )}
        {chats && chats.length > MOST_SHOWN && <p className={styles.empty}>Search to find older chats.</p>}
      </div>
    </>
  )
}
