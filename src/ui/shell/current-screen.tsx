import { lazy, type ReactNode } from 'react'
import { ChatScreen } from '../chat/chat-screen.tsx'
import { useRoute } from '../state/navigation.ts'

const Library = lazy(async () => ({ default: (await import('../library/library-screen.tsx')).LibraryScreen }))
const Notebook = lazy(async () => ({ default: (await import('../notebook/notebook-screen.tsx')).NotebookScreen }))
const Agenda = lazy(async () => ({ default: (await import('../agenda/agenda-screen.tsx')).AgendaScreen }))
const Memory = lazy(async () => ({ default: (await import('../memory/memory-screen.tsx')).MemoryScreen }))
const Personas = lazy(async () => ({ default: (await import('../personas/personas-screen.tsx')).PersonasScreen }))
const Settings = lazy(async () => ({ default: (await import('../settings/settings-screen.tsx')).SettingsScreen }))

export function CurrentScreen(): ReactNode {
  const route = useRoute()
  switch (route.screen) {
    case 'chat':
      return <ChatScreen chatId={route.chatId} />
    case 'library':
      return <Library />
    case 'notebook':
      return <Notebook id={route.id} />
    case 'agenda':
      return <Agenda />
    case 'memory':
      return <Memory />
    case 'personas':
      return <Personas id={route.id} />
    case 'settings':
      return <Settings tab={route.tab} />
  }
}
