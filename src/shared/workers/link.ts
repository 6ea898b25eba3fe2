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

/**
 * Links to a worker that calls `serveWorker`. A worker that closes or is killed fires no event, so it holds a
 * Web Lock for life: the browser granting us that lock is the news of its death.
 */
export function linkWorker(worker: Worker, workerPort: MessagePort): Omit<WorkerLink, 'port'> {
  let terminate = (): void => {}
  const ended = new Promise<void>((resolve) => {
    terminate = (): void => {
      worker.terminate()
      resolve()
    }
  })
  worker.addEventListener('error', terminate)
  // The worker speaks first: a message sent while its modules still await their WebAssembly would be lost.
  const greet = ({ data: lifeLock }: MessageEvent<string>): void => {
    worker.postMessage(workerPort, [workerPort])
    void navigator.locks.request(lifeLock, terminate)
  }
  worker.addEventListener('message', greet, { once: true })
  return { ended, terminate }
}

export function launchWorker(worker: Worker): WorkerLink {
  const { port1, port2 } = new MessageChannel()
  return { port: port1, ...linkWorker(worker, port2) }
}

/** The whole of a worker's entry point. */
export function serveWorker<Methods extends MethodMap<Methods>>(handlers: Handlers<Methods>): void {
  const lifeLock = `alcove:worker:${crypto.randomUUID()}`
  self.addEventListener('message', ({ data }: MessageEvent<MessagePort>) => serve(data, handlers), { once: true })
  void navigator.locks.request(lifeLock, () => {
    self.postMessage(lifeLock)
    return new Promise<never>(() => {})
  })
}
