import { z } from 'zod'
import { branchTo, optionalText, type Turns } from './turns.ts'

const date = z
  .string()
  .nullish()
  .catch(undefined)
  .transform((value) => Date.parse(value ?? '') || undefined)

const messageSchema = z.object({
  uuid: optionalText,
  parent_message_uuid: optionalText,
  sender: z.string(),
  text: optionalText,
  created_at: date,
  content: z.array(z.object({ type: optionalText, text: optionalText }).catch({})).catch([]),
})

export const claudeSchema = z.object({
  uuid: optionalText,
  name: optionalText,
  created_at: date,
  current_leaf_message_uuid: optionalText,
  chat_messages: z.array(messageSchema.optional().catch(undefined)),
})

export function claudeTurns({
  chat_messages: listed,
  current_leaf_message_uuid: leaf,
}: z.infer<typeof claudeSchema>): Turns {
  const all = listed.filter((message) => message !== undefined)
  const byId = new Map(all.map((message) => [message.uuid, message]))
  const isTree = all.length > 1 && all.slice(1).every(({ parent_message_uuid }) => parent_message_uuid)
  const unread = listed.length - all.length
  // A message whose parent could not be read follows the one listed before it. Else all before it would be lost too.
  const parents = new Map(
    all.map(({ uuid, parent_message_uuid: parent }, at) => [
      uuid,
      unread === 0 || byId.has(parent) ? parent : all[at - 1]?.uuid,
    ]),
  )
  const branch = branchTo((leaf && byId.has(leaf) ? leaf : all.at(-1)?.uuid) ?? undefined, (id) => parents.get(id))
  const turns = (isTree ? branch.flatMap((id) => byId.get(id) ?? []) : all).map(
    ({ uuid, sender, text, content, created_at }) => {
      const parts = content.filter(({ type }) => type === 'text').map((part) => part.text ?? '')
      return {
        id: uuid,
        role: sender === 'human' ? 'user' : sender,
        text: parts.join('\n') || (text ?? ''),
        at: created_at,
      }
    },
  )
  return { turns, unread }
}
