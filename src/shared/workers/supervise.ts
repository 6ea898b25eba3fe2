import { AlcoveError, cancelledError } from '../errors.ts'
import { type Connection, connect } from './connect.ts'
import type { LaunchWorker, WorkerLink } from './link.ts'
import type { MethodMap, Remote } from './protocol.ts'

export interface SupervisedWorker<Methods extends MethodMap<Methods>> extends Remote<Methods> {
  isRunning(): boolean
  /** Ends the worker now and rejects its open calls. The next call starts a fresh one. */
  stop(reason?: AlcoveError): void
}

interface Supervision {
  launch: LaunchWorker
  /** Names the worker to the user, such as "The file reader". */
  label: string
  /** The worker is ended after this long without a call, since WebAssembly never gives memory back. */
  idleMs?: number
  /** Called when a worker has gone, and with it whatever it had loaded. */
  onEnded?: () => void
}

/** A worker that starts at its first call and is replaced after it dies. */
export function supervise<Methods extends MethodMap<Methods>>({
  launch,
  label,
  idleMs,
  onEnded,
}: Supervision): SupervisedWorker<Methods> {
  let current: { link: WorkerLink; connection: Connection<Methods> } | undefined
  let openCalls = 0
  let idle: ReturnType<typeof setTimeout> | undefined

  function stop(reason?: AlcoveError): void {
    if (!current) return
    const { link, connection } = current
    current = undefined
    clearTimeout(idle)
    connection.close(reason ?? new AlcoveError('worker-died', `${label} stopped unexpectedly. Try again.`))
    link.terminate()
    onEnded?.()
  }

  function running(): Connection<Methods> {
    if (!current) {
      const link = launch()
      current = { link, connection: connect<Methods>(link.port) }
      void link.ended.then(() => current?.link === link && stop())
    }
    return current.connection
  }

  function onSettled(): void {
    if (--openCalls === 0 && current && idleMs !== undefined) idle = setTimeout(stop, idleMs, cancelledError())
  }

  return {
    stop,
    isRunning: () => current !== undefined,
    call: (name, input, options) => {
      const connection = running()
      clearTimeout(idle)
      openCalls++
      return connection.call(name, input, options).finally(onSettled)
    },
  }
}
