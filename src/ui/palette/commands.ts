import type { ChatRow } from '#storage/tables/chats.ts'
import { pickFiles } from '../design/files.ts'
import { addFilesHere } from '../library/add-files.ts'
import { changeAppearance, THEMES } from '../settings/appearance.ts'
import { navigate, openChat } from '../state/navigation.ts'
import { SETTINGS_TABS } from '../state/routes.ts'

export interface Command {
  id: string
  label: string
  kind?: string
  run(): void
}

const MOST_CHATS = 8

const FIXED: Command[] = [
  { label: 'New chat', run: () => navigate({ screen: 'chat' }) },
  { label: 'Add documents', run: () => void pickFiles({ multiple: true }).then(addFilesHere) },
  ...(['library', 'notebook', 'agenda', 'memory', 'personas'] as const).map((screen) => ({
    label: `Go to ${screen}`,
    run: () => navigate({ screen }),
  })),
  ...SETTINGS_TABS.map((tab) => ({ label: `Settings: ${tab}`, run: () => navigate({ screen: 'settings', tab }) })),
  ...THEMES.map(({ value: theme }) => ({ label: `Theme: ${theme}`, run: () => changeAppearance({ theme }) })),
].map((command) => ({ ...command, id: command.label }))

/** The commands that have all the words typed, then the chats that were found for them. */
export function commandsFor(typed: string, chats: Pick<ChatRow, 'id' | 'title'>[]): Command[] {
  const words = typed.toLowerCase().split(/\s+/)
  return [
    ...FIXED.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word))),
    ...chats.slice(0, MOST_CHATS).map(({ id, title }) => ({ id, label: title, kind: 'Chat', run: () => openChat(id) })),
  ]
}
