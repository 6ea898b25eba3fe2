import { calendarPeriod } from '#language/periods.ts'
import { groupBy } from '#shared/group-by.ts'
import type { ChatRow, ProjectRow } from '#storage/tables/chats.ts'

export type ListedChat = ChatRow & { excerpt?: string }

/** How much of a project is shown: its name, its latest chats too, or all of them. */
export type Unfolded = 'none' | 'latest' | 'all'

export type SidebarRow = { key: string } & (
  | { kind: 'projects' }
  | { kind: 'heading'; title: string }
  | { kind: 'project'; project: ProjectRow; isUnfolded: boolean }
  | { kind: 'chat'; chat: ListedChat; inProject?: boolean }
  | { kind: 'more'; projectId: string; count: number }
)

interface Arrangement {
  /** Newest first. */
  chats: ListedChat[]
  projects: ProjectRow[]
  /** What the user has chosen, by project. */
  unfolded: Record<string, Unfolded>
  openChatId?: string
  now: number
}

const LATEST = 4
const MONTH = new Intl.DateTimeFormat(undefined, { month: 'long', year: 'numeric' })
/** Each with how many days ago it starts. */
const AGES = { Today: 0, Yesterday: 1, 'Previous 7 days': 7, 'Previous 30 days': 30 }

/** Every chat stands once: among the pinned, under its project, or under its date. */
export function sidebarRows(arrangement: Arrangement): SidebarRow[] {
  const { chats, projects, now } = arrangement
  const known = new Set(projects.map(({ id }) => id))
  const byProject = groupBy(
    chats.filter(({ pinned }) => !pinned),
    ({ projectId = '' }) => (known.has(projectId) ? projectId : ''),
  )
  const starts = Object.entries(AGES).map(([title, days]) => ({ title, ...calendarPeriod('day', now, -days) }))
  const byAge = groupBy(
    byProject.get('') ?? [],
    ({ updatedAt }) => starts.find(({ start }) => updatedAt >= start)?.title ?? MONTH.format(updatedAt),
  )
  return [
    ...headed(
      'Pinned',
      chats.filter(({ pinned }) => pinned),
    ),
    { kind: 'projects', key: 'projects' },
    ...projects.flatMap((project) => projectRows(project, byProject.get(project.id) ?? [], arrangement)),
    ...[...byAge].flatMap(([title, ofAge]) => headed(title, ofAge)),
  ]
}

export function chatRow(chat: ListedChat): SidebarRow & { kind: 'chat' } {
  return { kind: 'chat', key: chat.id, chat }
}

function headed(title: string, chats: ListedChat[]): SidebarRow[] {
  return chats.length > 0 ? [{ kind: 'heading', key: title, title }, ...chats.map(chatRow)] : []
}

/** Until the user says otherwise, a project is unfolded if it was used this week or holds the open chat. */
function projectRows(
  project: ProjectRow,
  chats: ListedChat[],
  { unfolded, openChatId, now }: Arrangement,
): SidebarRow[] {
  const lately = calendarPeriod('day', now, -AGES['Previous 7 days']).start
  const isInUse = chats.some(({ id, updatedAt }) => id === openChatId || updatedAt >= lately)
  const extent = unfolded[project.id] ?? (isInUse ? 'latest' : 'none')
  const head: SidebarRow = { kind: 'project', key: project.id, project, isUnfolded: extent !== 'none' }
  if (extent === 'none') return [head]
  const shown = chats.filter(({ id }, at) => extent === 'all' || at < LATEST || id === openChatId)
  const more: SidebarRow = { kind: 'more', key: `more ${project.id}`, projectId: project.id, count: chats.length }
  return [
    head,
    ...shown.map((chat) => ({ ...chatRow(chat), inProject: true })),
    ...(shown.length < chats.length ? [more] : []),
  ]
}
