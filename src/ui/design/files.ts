/** Long enough for the browser to have begun the download. */
const KEEP_ADDRESS_MS = 60_000

export function saveBlob(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS)
}

/** Opens the browser's file chooser. Resolves with no files if the user closes it. */
export function pickFiles(options: { accept?: string; multiple?: boolean; folder?: boolean } = {}): Promise<File[]> {
  const { accept = '', multiple = false, folder = false } = options
  const input = document.createElement('input')
  Object.assign(input, { type: 'file', hidden: true, accept, multiple, webkitdirectory: folder })
  // Safari drops the events of an input that is not in the page.
  document.body.append(input)
  return new Promise<File[]>((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]))
    input.addEventListener('cancel', () => resolve([]))
    input.click()
  }).finally(() => input.remove())
}
