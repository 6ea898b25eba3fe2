import {
  Brain,
  CalendarDays,
  Command,
  Drama,
  Library,
  type LucideIcon,
  NotebookText,
  Settings,
  SquarePen,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { ChatList } from '../history/chat-list.tsx'
import { ModelProgress } from '../models/model-progress.tsx'
import { paletteOpen } from '../palette/palette-host.tsx'
import { SHORTCUTS } from '../palette/shortcuts.ts'
import { useRoute } from '../state/navigation.ts'
import { hrefOf, type Route } from '../state/routes.ts'
import { useQuery } from '../state/use-query.ts'
import styles from './sidebar.module.css'

const PLACES: { label: string; icon: LucideIcon; route: Route }[] = [
  { label: 'New chat', icon: SquarePen, route: { screen: 'chat' } },
  { label: 'Library', icon: Library, route: { screen: 'library' } },
  { label: 'Notebook', icon: NotebookText, route: { screen: 'notebook' } },
  { label: 'Agenda', icon: CalendarDays, route: { screen: 'agenda' } },
  { label: 'Memory', icon: Brain, route: { screen: 'memory' } },
  { label: 'Personas', icon: Drama, route: { screen: 'personas' } },
  { label: 'Settings', icon: Settings, route: { screen: 'settings', tab: 'general' } },
]

export function Sidebar({ onSkip }: { onSkip: () => void }): ReactNode {
  const current = useRoute()
  const { profiles = [], activeId } = useQuery('profiles.list', undefined, ['profiles']).data ?? {}
  const isAt = ({ screen }: Route): boolean =>
    screen === current.screen && (current.screen !== 'chat' || !current.chatId)
  return (
    <nav className={styles.sidebar} aria-label="Main">
      <Button className={styles.skip} onClick={onSkip}>
        Skip to the content
      </Button>
      <div className={styles.brand}>
        <img src="icon.svg" alt="" width={22} height={22} />
        Alcove
        {profiles.length > 1 && (
          <span className="truncate muted">{profiles.find(({ id }) => id === activeId)?.name}</span>
        )}
        <IconButton
          className={styles.commands}
          icon={Command}
          size="small"
          label={`Commands (${SHORTCUTS.palette.keys})`}
          onClick={() => paletteOpen.set(true)}
        />
      </div>
      <ul>
        {PLACES.map(({ label, icon: Icon, route }) => (
          <li key={label}>
            <a className={styles.link} href={hrefOf(route)} aria-current={isAt(route) ? 'page' : undefined}>
              <Icon />
              {label}
            </a>
          </li>
        ))}
      </ul>
      <ChatList />
      <ModelProgress />
    </nav>
  )
}
