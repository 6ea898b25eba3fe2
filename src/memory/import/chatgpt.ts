import { z } from 'zod'
import { withoutMarks } from './chatgpt-marks.ts'
import { branchTo, optionalText, type Turns } from './turns.ts'

const seconds = z
  .number()
  .min(0)
  .max(8.64e12)
  .nullish()
  .catch(undefined)
  .transform((value) => (value ? Math.round(value * 1000) : undefined))

const messageSchema = z.object({
  author: z.object({ role: z.string() }),
  create_time: seconds,
  recipient: optionalText,
  content: z.object({ parts: z.array(z.unknown()).nullish() }),
  metadata: z.object({ is_visually_hidden_from_conversation: z.boolean().nullish() }).nullish().catch(undefined),
})
const nodeSchema = z.object({
  parent: optionalText,
  children: z.array(z.unknown()).catch([]),
  message: messageSchema.nullish().or(z.literal(false)).catch(false),
})

/** A node or a message that cannot be read is `false`. */
export const chatGptSchema = z.object({
  id: optionalText,
  conversation_id: optionalText,
  title: optionalText,
  create_time: seconds,
  current_node: optionalText,
  mapping: z.record(
    z.string(),
    nodeSchema
      .refine(({ parent, children, message }) => parent !== undefined || children.length > 0 || message)
      .or(z.literal(false))
      .catch(false),
  ),
})

export function chatGptTurns({ mapping, current_node }: z.infer<typeof chatGptSchema>): Turns {
  const ids = Object.keys(mapping)
  const nodes = new Map(Object.entries(mapping).flatMap(([id, node]) => (node ? [[id, node]] : [])))
  const messageOf = (id: string): z.infer<typeof messageSchema> | undefined => nodes.get(id)?.message || undefined
  const listedBy = new Map([...nodes].flatMap(([id, { children }]) => children.map((child) => [child, id])))
  const listedBefore = new Map(ids.map((id, at) => [id, ids[at - 1]]))
  // Without a parent for a lost node, all that came before it would be lost too.
  const parentOf = (id: string): string | null | undefined =>
    nodes.has(id) ? nodes.get(id)?.parent : (listedBy.get(id) ?? listedBefore.get(id))
  const parents = new Set(ids.map(parentOf))
  const timeOf = (id: string): number => messageOf(id)?.create_time ?? 0
  const newestLeaf = ids
    .filter((id) => !parents.has(id))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .at(-1)
  const branch = branchTo(current_node && listedBefore.has(current_node) ? current_node : newestLeaf, parentOf)
  const turns = branch.flatMap((id) => {
    const message = messageOf(id)
    if (!message || message.metadata?.is_visually_hidden_from_conversation || (message.recipient ?? 'all') !== 'all')
      return []
    const parts = (message.content.parts ?? []).map((part) =>
      typeof part === 'string' ? part : z.object({ text: z.string() }).safeParse(part).data?.text,
    )
    const { role } = message.author
    const text = parts.filter(Boolean).join('\n')
    return { id, role, text: role === 'user' ? text : withoutMarks(text), at: message.create_time }
  })
  return { turns, unread: branch.filter((id) => mapping[id] === false || nodes.get(id)?.message === false).length }
}
