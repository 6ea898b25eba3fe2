import type { Page } from '@playwright/test'

/**
 * Makes the browser's folder picker, which no driver can operate, give this folder of the real disk. Its handle comes from
 * dragging the folder into the page, which grants reading as the picker does.
 */
export async function willPick(page: Page, folder: string): Promise<void> {
  const dropped = await page.evaluateHandle(() => ({
    done: new Promise<void>((resolve) => {
      const take = (event: DragEvent): void => {
        event.preventDefault()
        event.stopImmediatePropagation()
        if (event.type !== 'drop') return
        const handle = Object(event.dataTransfer?.items[0]).getAsFileSystemHandle()
        window.showDirectoryPicker = () => handle
        over.abort()
        resolve()
      }
      const over = new AbortController()
      for (const type of ['dragenter', 'dragover', 'drop'] as const)
        addEventListener(type, take, { capture: true, signal: over.signal })
    }),
  }))
  await dropFolder(page, folder)
  await dropped.evaluate(({ done }) => done)
}

/** Drags a folder of the real disk into the page. */
export async function dropFolder(page: Page, folder: string): Promise<void> {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [folder], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 5, y: 5, data })
  await session.detach()
}
