import type { ReactNode } from 'react'
import type { MessageRow } from '#storage/tables/chats.ts'

export function MemoryNotes(_props: { message: MessageRow }): ReactNode {
  return null
}
