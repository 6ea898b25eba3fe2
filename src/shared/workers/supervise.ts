import { AlcoveError } from '../errors.ts'
import { type Connection, connect } from './connect.ts'
import type { LaunchWorker, WorkerLink } from './link.ts'
import type { MethodMap, Remote } from './protocol.ts'

export interface SupervisedWorker<Methods extends MethodMap<Methods>> extends Remote<Methods> {
  /** Ends the worker now and rejects its open calls. The next call starts a fresh one. */
  stop(reason?: AlcoveError): void
}

interface Supervision {
  launch: LaunchWorker
  /** Names the worker to the user, such as "The file reader". */
  label: string
  /** Called when a worker has gone, and with it whatever it had loaded. */
  onEnded?: () => void
}

/** A worker that starts at its first call and is replaced after it dies. */
export function supervise<Methods extends MethodMap<Methods>>(supervision: Supervision): SupervisedWorker<Methods> {
  let current: { link: WorkerLink; connection: Connection<Methods> } | undefined

  function stop(reason?: AlcoveError): void {
    if (!current) return
    const { link, connection } = current
    current = undefined
    connection.close(reason ?? new AlcoveError('worker-died', `${supervision.label} stopped unexpectedly. Try again.`))
    link.terminate()
    supervision.onEnded?.()
  }

  function running(): Connection<Methods> {
    if (!current) {
      const link = supervision.launch()
      current = { link, connection: connect<Methods>(link.port) }
      void link.ended.then(() => current?.link === link && stop())
    }
    return current.connection
  }

  return { call: (name, input, options) => running().call(name, input, options), stop }
}
