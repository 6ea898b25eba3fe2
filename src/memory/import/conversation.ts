import { z } from 'zod'
import { digest } from '#search/hash.ts'

export interface ImportedMessage {
  id: string
  role: 'user' | 'assistant'
  text: string
  at: number
}

export interface Conversation {
  /** The same in every export of it. */
  id: string
  title: string
  /** Those of the branch that was on screen, oldest first. */
  messages: ImportedMessage[]
}

interface Turn {
  id?: string | null
  role: string
  text: string
  at?: number
}

const seconds = z
  .number()
  .min(0)
  .max(8.64e12)
  .nullish()
  .catch(undefined)
  .transform((value) => (value ? Math.round(value * 1000) : undefined))
const date = z
  .string()
  .nullish()
  .catch(undefined)
  .transform((value) => Date.parse(value ?? '') || undefined)
const optionalText = z.string().nullish().catch(undefined)

const chatGptSchema = z.object({
  id: optionalText,
  conversation_id: optionalText,
  title: optionalText,
  create_time: seconds,
  current_node: optionalText,
  mapping: z.record(
    z.string(),
    z.object({
      parent: optionalText,
      message: z
        .object({
          author: z.object({ role: z.string() }),
          create_time: seconds,
          recipient: optionalText,
          content: z.object({ parts: z.array(z.unknown()).nullish() }),
          metadata: z.object({ is_visually_hidden_from_conversation: z.boolean().nullish() }).nullish(),
        })
        .nullish(),
    }),
  ),
})

const claudeSchema = z.object({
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

/** Undefined for anything that is not a readable conversation from ChatGPT or Claude. */
export function readConversation(value: unknown, now: number): Conversation | undefined {
  const chatGpt = chatGptSchema.safeParse(value).data
  if (chatGpt)
    return assemble(
      chatGpt.conversation_id ?? chatGpt.id,
      chatGpt.title,
      chatGptTurns(chatGpt),
      chatGpt.create_time ?? now,
    )
  const claude = claudeSchema.safeParse(value).data
  return claude && assemble(claude.uuid, claude.name, claudeTurns(claude), claude.created_at ?? now)
}

/** From the root down to `leaf`. A loop in damaged data ends the walk. */
function branchTo(leaf: string | undefined, parentOf: (id: string) => string | null | undefined): string[] {
  const path = new Set<string>()
  for (let id: string | null | undefined = leaf; id && !path.has(id); id = parentOf(id)) path.add(id)
  return [...path].reverse()
}

/** Private-use characters wrap the marks with which ChatGPT cites the web. */
const WEB_CITATION = /\ue200[^\ue201]*\ue201/g

function chatGptTurns({ mapping, current_node }: z.infer<typeof chatGptSchema>): Turn[] {
  const parents = new Set(Object.values(mapping).map(({ parent }) => parent))
  const timeOf = (id: string): number => mapping[id]?.message?.create_time ?? 0
  const newestLeaf = Object.keys(mapping)
    .filter((id) => !parents.has(id))
    .sort((a, b) => timeOf(a) - timeOf(b))
    .at(-1)
  return branchTo(
    current_node && mapping[current_node] ? current_node : newestLeaf,
    (id) => mapping[id]?.parent,
  ).flatMap((id) => {
    const message = mapping[id]?.message
    if (!message || message.metadata?.is_visually_hidden_from_conversation || (message.recipient ?? 'all') !== 'all')
      return []
    const parts = (message.content.parts ?? []).map((part) =>
      typeof part === 'string' ? part : z.object({ text: z.string() }).safeParse(part).data?.text,
    )
    return {
      id,
      role: message.author.role,
      text: parts.filter(Boolean).join('\n').replace(WEB_CITATION, ''),
      at: message.create_time,
    }
  })
}

function claudeTurns({ chat_messages: all, current_leaf_message_uuid: leaf }: z.infer<typeof claudeSchema>): Turn[] {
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

function assemble(
  ownId: string | null | undefined,
  title: string | null | undefined,
  turns: Turn[],
  startedAt: number,
): Conversation {
  const id = `imported-${ownId ?? digest(JSON.stringify([title, turns[0]]))}`
  let at = turns.find((turn) => turn.at)?.at ?? startedAt
  const messages = turns.flatMap(({ role, text, ...turn }, index): ImportedMessage[] => {
    at = turn.at ?? at
    return (role === 'user' || role === 'assistant') && text.trim()
      ? [{ id: `${id}-${turn.id ?? index}`, role, text: text.trim(), at }]
      : []
  })
  return { id, title: title?.trim().slice(0, 200) || 'Imported chat', messages }
}
