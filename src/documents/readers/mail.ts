import PostalMime, { type Address, type Email } from 'postal-mime'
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
  const { subject, from, to, cc, date, html, text = '', attachments } = mail
  const named = (addresses: Address[] = []): string =>
    addresses.map(({ name, address }) => [name, address].filter(Boolean).join(' ')).join(', ')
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
  // A picture that the message itself shows is a logo or a signature.
  for (const { filename, content: body, mimeType } of attachments.filter(
    ({ related, mimeType }) => !(related && mimeType.startsWith('image/')),
  )) {
    await attach({
      name: filename ?? (mimeType === 'message/rfc822' ? 'message.eml' : 'unnamed'),
      bytes: typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(body),
    })
  }
}

export async function readMhtml({ bytes }: Source, { content }: ReadContext): Promise<void> {
  const { html, text = '' } = await PostalMime.parse(bytes)
  if (html) addPage(html, content)
  else addPlainText(text, content)
}
