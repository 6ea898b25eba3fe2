import { unbuilt } from '#shared/unbuilt.ts'
import type { Reply } from './route.ts'
import type { Turn } from './turn.ts'

export async function replyTo(_turn: Turn): Promise<Reply> {
  return unbuilt()
}
