import type { Handlers, MethodMap } from './protocol.ts'
import { serve } from './serve.ts'

/** A running worker, as seen by whoever calls it. */
export interface WorkerLink {
  port: MessagePort
  /** Resolves when the worker is gone, whatever the cause. */
  ended: Promise<void>
  terminate(): void
}

export type LaunchWorker = () => WorkerLink

interface Greeting {
  port: MessagePort
  lifeLock: string
}

/**
 * Links to a worker that calls `serveWorker`. A worker that closes or is killed fires no event, so it holds a
 * Web Lock for life: the browser granting us that lock is the news of its death.
 */
export function linkWorker(worker: Worker, workerPort: MessagePort): Omit<WorkerLink, 'port'> {
  const greeting: Greeting = { port: workerPort, lifeLock: `alcove:worker:${crypto.randomUUID()}` }
  let terminate = (): void => {}
  const ended = new Promise<void>((resolve) => {
    terminate = (): void => {
      worker.terminate()
      resolve()
    }
  })
  worker.addEventListener('error', terminate)
  worker.addEventListener('message', () => navigator.locks.request(greeting.lifeLock, terminate), { once: true })
  worker.postMessage(greeting, [workerPort])
  return { ended, terminate }
}

export function launchWorker(worker: Worker): WorkerLink {
  const { port1, port2 } = new MessageChannel()
  return { port: port1, ...linkWorker(worker, port2) }
}

/** The whole of a worker's entry point. Call it before any top-level await, or the greeting is missed. */
export function serveWorker<Methods extends MethodMap<Methods>>(handlers: Handlers<Methods>): void {
  const greet = ({ data }: MessageEvent<Greeting>): void => {
    void navigator.locks.request(data.lifeLock, () => {
      self.postMessage('alive')
      serve(data.port, handlers)
      return new Promise<never>(() => {})
    })
  }
  self.addEventListener('message', greet, { once: true })
}
