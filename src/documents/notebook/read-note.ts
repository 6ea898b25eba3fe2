import { bytesToHex } from '@noble/hashes/utils.js'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { NewDocument } from '../store.ts'

/** A note as a Markdown file. It is read here, since the reader's worker may be busy with a long PDF. */
export async function readNote(
  title: string,
  markdown: string,
): Promise<Pick<NewDocument, 'file' | 'hash' | 'content'>> {
  const [{ createContentBuilder }, { addMarkdown }] = await Promise.all([
    import('../readers/content-builder.ts'),
    import('../readers/markdown.ts'),
  ])
  const text = `# ${escapeMarkdown(title)}\n\n${markdown}\n`
  const bytes = new TextEncoder().encode(text)
  const content = createContentBuilder()
  addMarkdown(text, content)
  return {
    file: new File([bytes], `${title}.md`, { type: 'text/markdown' }),
    hash: bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))),
    content: content.finish('markdown'),
  }
}
