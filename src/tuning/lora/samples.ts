import { z } from 'zod'
import type { ChatMessage } from '#models/types.ts'
import { AlcoveError } from '#shared/errors.ts'

/** A reply to learn from, or with no prompt, plain text. */
export interface Sample {
  prompt?: string
  text: string
}

const LARGEST_FILE = 20 * 2 ** 20

const lineSchema = z.union([
  z
    .object({ messages: z.array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string() })) })
    .transform(({ messages }) => repliesIn(messages)),
  z
    .object({ prompt: z.string(), completion: z.string() })
    .transform(({ prompt, completion }) => [{ prompt, text: completion }]),
  z.object({ text: z.string() }).transform((sample) => [sample]),
])

function repliesIn(messages: ChatMessage[]): Sample[] {
  return messages.flatMap(({ role, content }, at) => {
    const before = messages[at - 1]
    return role === 'assistant' ? { prompt: before?.role === 'user' ? before.content : '', text: content } : []
  })
}

/** The character's turns in a dialogue whose lines start with `{{user}}:` and `{{char}}:`. */
export function dialogueSamples(dialogue: string): Sample[] {
  const turns = dialogue.split(/^\s*(?=\{\{(?:user|char)\}\}:)/im).flatMap((turn): ChatMessage[] => {
    const [, speaker, content = ''] = /^\{\{(user|char)\}\}:(.*)$/is.exec(turn) ?? []
    return speaker ? [{ role: /user/i.test(speaker) ? 'user' : 'assistant', content: content.trim() }] : []
  })
  return repliesIn(turns)
}

export async function fileSamples(file: File): Promise<Sample[]> {
  if (file.size > LARGEST_FILE)
    throw new AlcoveError('file-too-large', `“${file.name}” is over 20 MB. A few pages are enough.`)
  const text = await utf8Of(file)
  if (!/\.jsonl?$/i.test(file.name)) return [{ text }]
  return text.split('\n').flatMap((line, at) => {
    try {
      return line.trim() ? lineSchema.parse(JSON.parse(line)) : []
    } catch (cause) {
      const forms = 'Each line must be JSON with "messages", with "prompt" and "completion", or with "text".'
      throw new AlcoveError('damaged-file', `Line ${at + 1} of “${file.name}” cannot be read. ${forms}`, { cause })
    }
  })
}

async function utf8Of(file: File): Promise<string> {
  const text = (await file.text()).replaceAll('\r\n', '\n')
  if (!/[\0\uFFFD]/.test(text)) return text
  throw new AlcoveError('unsupported-file', `“${file.name}” is not plain text. Save it as UTF-8 text or as JSONL.`)
}
