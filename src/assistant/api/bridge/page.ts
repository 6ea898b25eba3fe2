import type { WorkerLink } from '#shared/workers/link.ts'
import type { AssistantMessage, Topic, WorkerKind } from './messages.ts'

/** The page, as the assistant worker sees it. */
export interface Page {
  baseUrl: string
  launch(kind: WorkerKind): WorkerLink
  announce(topic: Topic): void
  /** `listener` hears what other tabs have changed. The result tells them of this one's changes. */
  listenToTabs(listener: (topic: Topic) => void): (topic: Topic) => void
}

/** Progress can change thousands of times a second, and the page queries again for every notice. */
const ANNOUNCE_EVERY_MS = 50

export function connectToPage(baseUrl: string): Page {
  const changed = new Set<Topic>()
  const post = (message: AssistantMessage, transfer: Transferable[] = []): void =>
    self.postMessage(message, { transfer })

  function flush(): void {
    post({ type: 'changed', topics: [...changed] })
    changed.clear()
  }

  return {
    baseUrl,
    launch(kind: WorkerKind): WorkerLink {
      const calls = new MessageChannel()
      const control = new MessageChannel()
      post({ type: 'launch', kind, port: calls.port2, control: control.port2 }, [calls.port2, control.port2])
      return {
        port: calls.port1,
        ended: new Promise((resolve) => {
          control.port1.onmessage = (): void => resolve()
        }),
        terminate: () => control.port1.postMessage('end'),
      }
    },
    listenToTabs(listener: (topic: Topic) => void): (topic: Topic) => void {
      // A tab of an earlier release takes any message on the first channel for a change of profile.
      const profile = new BroadcastChannel('alcove:profile')
      const topics = new BroadcastChannel('alcove:topics')
      profile.onmessage = (): void => listener('everything')
      topics.onmessage = ({ data }: MessageEvent<Topic>): void => listener(data)
      return (topic) => (topic === 'everything' ? profile : topics).postMessage(topic)
    },
    announce(topic: Topic): void {
      if (changed.size === 0) setTimeout(flush, ANNOUNCE_EVERY_MS)
      changed.add(topic)
    },
  }
}
