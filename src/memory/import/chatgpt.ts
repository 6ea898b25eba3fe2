import { z } from 'zod'
import { branchTo, optionalText, type Turn } from './turns.ts'

const seconds = z
  .number()
  .min(0)
  .max(8.64e12)
  .nullish()
  .catch(undefined)
  .transform((value) => (value ? Math.round(value * 1000) : undefined))

export const chatGptSchema = z.object({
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

/** Private-use characters wrap the marks with which ChatGPT cites the web. */
const WEB_CITATION = /\ue200[^\ue201]*\ue201/g

export function chatGptTurns({ mapping, current_node }: z.infer<typeof chatGptSchema>): Turn[] {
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
