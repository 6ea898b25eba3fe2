import { type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { classNames } from '../design/class-names.ts'
import { SearchField } from '../design/fields.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { useRoute } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import { ChatItem } from './chat-item.tsx'
import styles from './chat-list.module.css'
import { chatRow, type ListedChat, type SidebarRow, sidebarRows, type Unfolded } from './chat-rows.ts'
import { ProjectItem, ProjectsHeading } from './project-item.tsx'

const keyOf = ({ key }: SidebarRow): string => key

export function ChatList(): ReactNode {
  const [typed, setTyped] = useState('')
  const query = useDeferredValue(typed).trim()
  const route = useRoute()
  const openChatId = route.screen === 'chat' ? route.chatId : undefined
  const chats = useQuery('chats.list', { scope: WHOLE_PROFILE, query }, ['chats'], {
    keepPrevious: true,
    sliced: true,
  }).data
  const projects = useQuery('projects.list', undefined, ['projects']).data
  const [unfolded, setUnfolded] = useState<Record<string, Unfolded>>({})
  const unfold = (projectId: string, extent: Unfolded): void => setUnfolded({ ...unfolded, [projectId]: extent })
  const rows = useMemo(() => {
    if (!chats || !projects) return []
    return query ? chats.map(chatRow) : sidebarRows({ chats, projects, unfolded, openChatId, now: Date.now() })
  }, [chats, projects, query, unfolded, openChatId])

  function detailOf(chat: ListedChat, inProject?: boolean): string | undefined {
    const project = inProject ? undefined : projects?.find(({ id }) => id === chat.projectId)
    return chat.excerpt ?? (chat.private ? 'Private' : project?.name)
  }

  function draw(row: SidebarRow): ReactNode {
    switch (row.kind) {
      case 'projects':
        return <ProjectsHeading />
      case 'heading':
        return <h2 className={styles.heading}>{row.title}</h2>
      case 'project': {
        const { project, isUnfolded } = row
        const toggle = (): void => unfold(project.id, isUnfolded ? 'none' : 'latest')
        return <ProjectItem project={project} isUnfolded={isUnfolded} onToggle={toggle} />
      }
      case 'more':
        return (
          <div className={classNames(styles.item, styles.indented)}>
            <button type="button" className={styles.more} onClick={() => unfold(row.projectId, 'all')}>
              Show all {row.count}
            </button>
          </div>
        )
      case 'chat': {
        const { chat, inProject } = row
        const { id, title, pinned, projectId, personaId } = chat
        return (
          <ChatItem
            {...{ id, title, pinned, projectId, personaId }}
            detail={detailOf(chat, inProject)}
            isOpen={id === openChatId}
            indented={inProject}
          />
        )
      }
    }
  }

  return (
    <>
      <SearchField label="Search chats" value={typed} onChange={setTyped} />
      <div className={styles.list}>
        <VirtualList look="plain" label="Chats" items={rows} keyOf={keyOf} rowHeight={35}>
          {draw}
        </VirtualList>
        {chats?.length === 0 && (
          <p className={styles.empty}>{query ? 'No chat has those words.' : 'Your chats will be listed here.'}</p>
        )}
      </div>
    </>
  )
}
