import { createQueue } from '#shared/queue.ts'

/** What the tabs of one browser share: its locks, and a way to hear each other. */
export function testBrowser() {
  const queues = new Map()
  const held = new Set()
  const listeners = new Set()
  return {
    exclusive(name, work) {
      if (!queues.has(name)) queues.set(name, createQueue())
      return queues.get(name)(async () => {
        held.add(name)
        try {
          return await work()
        } finally {
          held.delete(name)
        }
      })
    },
    isUnderWay: async (name) => held.has(name),
    listenToTabs(listener) {
      listeners.add(listener)
      return (topic) => {
        for (const other of listeners) if (other !== listener) other(topic)
      }
    },
  }
}
