import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { JSHandle, Page } from '@playwright/test'

/** The path of a file on disk, or a name with its content. */
export type TestFile = string | { name: string; content: string | Uint8Array; type?: string }

/** Makes it a `File` in the page, to pass to `page.evaluate`. */
export async function fileInPage(page: Page, file: TestFile): Promise<JSHandle<File>> {
  const { name, content, type } =
    typeof file === 'string' ? { name: basename(file), content: await readFile(file), type: undefined } : file
  return page.evaluateHandle(
    ({ name, type, base64 }) => {
      const text = atob(base64)
      return new File([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))], name, { type })
    },
    { name, type, base64: Buffer.from(content).toString('base64') },
  )
}

/** Resolves when the file is fully indexed. */
export async function addDocument(
  page: Page,
  file: TestFile,
  options: { password?: string } = {},
): Promise<{ id: string; name: string }> {
  const handle = await fileInPage(page, file)
  const added = await handle.evaluate((inPage, options) => window.alcove.documents.add(inPage, options), options)
  await handle.dispose()
  return added
}

/** Drags files onto the element that `selector` finds. */
export async function dropFiles(page: Page, files: TestFile[], selector = 'body'): Promise<void> {
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer())
  for (const file of files) {
    await dataTransfer.evaluate((transfer, inPage) => transfer.items.add(inPage), await fileInPage(page, file))
  }
  for (const type of ['dragenter', 'dragover', 'drop']) await page.dispatchEvent(selector, type, { dataTransfer })
}
