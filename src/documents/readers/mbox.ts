import PostalMime from 'postal-mime'
import { addMail } from './mail.ts'
import type { ReadContext, Source } from './types.ts'

const [NEW_LINE, RETURN] = [0x0a, 0x0d]
const [QUOTE, F] = ['>'.charCodeAt(0), 'F'.charCodeAt(0)]
/** A sender and a time, or nothing, and then a header. A sentence that begins with "From" has neither. */
const ENVELOPE = /^From (?:[^\n]*\d:\d\d[^\n]*|\r?)\n[\w-]+:/
const ESCAPED = /^>+From /
const LOOKED_AT = 300

export async function readMbox({ bytes }: Source, context: ReadContext): Promise<void> {
  const { content, report } = context
  // Old Macs end their lines with a return alone.
  const messages = messagesOf(
    bytes.includes(NEW_LINE) ? bytes : bytes.map((byte) => (byte === RETURN ? NEW_LINE : byte)),
  )
  const unread: number[] = []
  for (const [index, parts] of messages.entries()) {
    const mail = await PostalMime.parse(new Blob(parts)).catch(() => undefined)
    if (mail) await addMail({ ...mail, subject: mail.subject?.trim() || '(no subject)' }, context)
    else unread.push(index + 1)
    if (index === 0) content.describe({ title: messages.length === 1 ? mail?.subject : 'Mailbox' })
    await report({ stage: 'reading', done: index + 1, total: messages.length, unit: 'message' })
  }
  if (unread.length > 0)
    content.warn(
      `${unread.length} of its ${messages.length} messages could not be read. The first is number ${unread[0]}.`,
    )
}

/** Each message's bytes, in the parts that remain without its envelope and the ">" put before a line's "From ". */
function messagesOf(bytes: Source['bytes']): Source['bytes'][][] {
  const messages: Source['bytes'][][] = []
  let kept = 0
  const skip = (from: number, to: number): void => {
    messages.at(-1)?.push(bytes.subarray(kept, from))
    kept = to
  }
  let line = Math.max(0, bytes.subarray(0, LOOKED_AT).indexOf(F))
  while (line < bytes.length) {
    const next = bytes.indexOf(NEW_LINE, line) + 1 || bytes.length
    const isSuspect = bytes[line] === F || bytes[line] === QUOTE
    const opening = isSuspect ? new TextDecoder().decode(bytes.subarray(line, line + LOOKED_AT)) : ''
    if (ESCAPED.test(opening)) skip(line, line + 1)
    else if (ENVELOPE.test(opening)) {
      skip(line, next)
      messages.push([])
    }
    line = next
  }
  skip(bytes.length, bytes.length)
  return messages
}
