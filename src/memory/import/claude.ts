import { z } from 'zod'
import { branchTo, optionalText, type Turn } from './turns.ts'

const date = z
  .string()
  .nullish()
  .catch(undefined)
  .transform((value) => Date.parse(value ?? '') || undefined)

export const claudeSchema = z.object({
  uuid: optionalText,
  name: optionalText,
  created_at: date,
  current_leaf_message_uuid: optionalText,
  chat_messages: z.array(
    z.object({
      uuid: optionalText,
      parent_message_uuid: optionalText,
      sender: z.string(),
      text: optionalText,
      created_at: date,
      content: z.array(z.object({ type: optionalText, text: optionalText })).nullish(),
    }),
  ),
})

export function claudeTurns({
  chat_messages: all,
  current_leaf_message_uuid: leaf,
}: z.infer<typeof claudeSchema>): Turn[] {
  const byId = new Map(all.map((message) => [message.uuid, message]))
  const isTree = all.length > 1 && all.slice(1).every(({ parent_message_uuid }) => parent_message_uuid)
  const branch = branchTo(leaf ?? all.at(-1)?.uuid ?? undefined, (id) => byId.get(id)?.parent_message_uuid)
  return (isTree ? branch.flatMap((id) => byId.get(id) ?? []) : all).map(
    ({ uuid, sender, text, content, created_at }) => {
      const parts = content?.filter(({ type }) => type === 'text').map((part) => part.text ?? '')
      return {
        id: uuid,
        role: sender === 'human' ? 'user' : sender,
        text: parts?.join('\n') || (text ?? ''),
        at: created_at,
      }
    },
  )
}
