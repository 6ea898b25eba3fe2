import { cancelledError, toErrorRecord } from '../errors.ts'
import type { Handlers, MethodMap, Request, Response } from './protocol.ts'

/** Answers the calls that arrive on a port. A handler hears of an abort only when it yields to the event loop. */
export function serve<Methods extends MethodMap<Methods>>(port: MessagePort, handlers: Handlers<Methods>): void {
  const running = new Map<number, AbortController>()
  const respond = (response: Response<unknown, unknown>): void => port.postMessage(response)

  async function run<Name extends keyof Methods>(id: number, name: Name, input: Methods[Name]['input']): Promise<void> {
    const controller = new AbortController()
    running.set(id, controller)
    try {
      const emit = (event: unknown): void => respond({ type: 'event', id, event })
      respond({ type: 'result', id, output: await handlers[name](input, { signal: controller.signal, emit }) })
    } catch (error) {
      respond({ type: 'error', id, error: toErrorRecord(error) })
    } finally {
      running.delete(id)
    }
  }

  port.onmessage = ({ data }: MessageEvent<Request<Methods>>): void => {
    if (data.type === 'call') void run(data.id, data.name, data.input)
    else running.get(data.id)?.abort(cancelledError())
  }
}
