import PostalMime, { type Address, type Attachment, type Email } from 'postal-mime'
import { addHtml } from './html/add-html.ts'
import { addPage } from './html/read-html.ts'
import { addPlainText } from './text.ts'
import type { ReadContext, Source } from './types.ts'

export async function readMail({ bytes }: Source, context: ReadContext): Promise<void> {
  const mail = await PostalMime.parse(bytes)
  context.content.describe({ title: mail.subject })
  await addMail(mail, context)
}

export async function addMail(mail: Email, { content, attach }: ReadContext): Promise<void> {
  const { subject, from, to, cc, headers: all, html, text = '', attachments } = mail
  const named = (addresses: Address[] = []): string =>
    addresses.map(({ name, address, group }) => [name, address, named(group)].filter(Boolean).join(' ')).join(', ')
  // As the sender's clock had it. In UTC an evening's mail may bear the next day's date.
  const date = all.find(({ key }) => key === 'date')?.value
  const headers = Object.entries({ From: named(from && [from]), To: named(to), Cc: named(cc), Date: date })
  content.add({ kind: 'heading', level: 1, text: subject ?? '' })
  content.add({
    kind: 'paragraph',
    text: headers
      .filter(([, value]) => value)
      .map((header) => header.join(': '))
      .join('\n'),
  })
  if (html) addHtml(html, content)
  else addPlainText(text, content)
  for (const { filename, content: body, mimeType } of attachments.filter(saysMore)) {
    await attach({
      name: filename ?? (mimeType === 'message/rfc822' ? 'message.eml' : 'unnamed'),
      bytes: typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(body),
    })
  }
}

/** A picture that the message itself shows is a logo or a signature, and an invitation often comes twice. */
function saysMore({ related, mimeType, filename }: Attachment, _: number, all: Attachment[]): boolean {
  if (mimeType === 'text/calendar' && !filename) return !all.some((other) => other.filename?.endsWith('.ics'))
  return !(related && mimeType.startsWith('image/'))
}

export async function readMhtml({ bytes }: Source, { content }: ReadContext): Promise<void> {
  const { html, text = '' } = await PostalMime.parse(bytes)
  if (html) addPage(html, content)
  else addPlainText(text, content)
}
