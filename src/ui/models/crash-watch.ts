import { client } from '../state/client.ts'

const MARK = 'chat-model-at-work'

/**
 * A tab that runs out of memory dies without a word, where one that is closed or reloaded gets `pagehide`. So a mark
 * that is set while a chat model loads, and is still there at the next start, tells of a crash.
 */
export function watchForCrashes(): void {
  const clear = (): void => localStorage.removeItem(MARK)
  const id = localStorage.getItem(MARK)
  if (id) client.call('models.reportCrash', { id }).then(clear, () => {})
  let marked = false
  async function look(): Promise<void> {
    const { models } = await client.call('models.status', undefined)
    const atWork = models.find(({ role, state }) => role === 'chat' && (state === 'preparing' || state === 'loading'))
    if (atWork) localStorage.setItem(MARK, atWork.id)
    else if (marked) clear()
    marked = atWork !== undefined
  }
  const stop = client.subscribe(['models'], () => look().catch(() => {}))
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) stop()
    if (marked) clear()
  })
}
