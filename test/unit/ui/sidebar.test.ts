import { expect, test } from 'vitest'
import { sidebarRows } from '#ui/history/chat-rows.ts'

const now = new Date(2026, 2, 31, 0, 30).getTime()
const daysAgo = (days, hour = 12) => new Date(2026, 2, 31 - days, hour).getTime()
const chat = (id, updatedAt, more = {}) => ({ id, title: id, updatedAt, createdAt: 0, revision: 0, ...more })
const projects = [{ id: 'flat', name: 'Flat', createdAt: 0 }]
const keys = (chats, more = {}) => sidebarRows({ chats, projects, unfolded: {}, now, ...more }).map(({ key }) => key)

test('chats stand under their calendar day or month, and pinned ones above all', () => {
  const chats = [
    chat('just now', now),
    chat('last night', daysAgo(1, 23)),
    chat('of a deleted project', daysAgo(7, 0), { projectId: 'gone' }),
    chat('kept', daysAgo(8), { pinned: true, projectId: 'flat' }),
    chat('weeks old', daysAgo(8)),
    chat('winter', daysAgo(70)),
  ]
  expect(keys(chats)).toEqual([
    ...['Pinned', 'kept', 'projects', 'flat'],
    ...['Today', 'just now', 'Yesterday', 'last night', 'Previous 7 days', 'of a deleted project'],
    ...['Previous 30 days', 'weeks old', expect.stringContaining('2026'), 'winter'],
  ])
})

test('a project shows its latest chats while it is in use, and always the open one', () => {
  const chatsFrom = (days) => [...'abcdef'].map((id, at) => chat(id, daysAgo(days + at), { projectId: 'flat' }))
  expect(keys(chatsFrom(0)).slice(2)).toEqual([...'abcd', 'more flat'])
  expect(keys(chatsFrom(40)).slice(2)).toEqual([])
  expect(keys(chatsFrom(40), { openChatId: 'f' }).slice(2)).toEqual([...'abcdf', 'more flat'])
  expect(keys(chatsFrom(40), { unfolded: { flat: 'all' } }).slice(2)).toEqual([...'abcdef'])
  expect(keys(chatsFrom(0), { unfolded: { flat: 'none' } }).slice(2)).toEqual([])
})
