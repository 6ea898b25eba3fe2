import { AlcoveError, cancelledError } from '../errors.ts'
import type { CallOptions, MethodMap, Remote, Request, Response } from './protocol.ts'

export interface Connection<Methods extends MethodMap<Methods>> extends Remote<Methods> {
  /** Rejects every open and later call with `reason`. */
  close(reason: AlcoveError): void
}

/**
 * Calls the methods served on the other end of a port. An aborted call settles when its handler does,
 * so the caller knows that the work has really stopped, and a handler may still return what it has.
 */
export function connect<Methods extends MethodMap<Methods>>(port: MessagePort): Connection<Methods> {
  const closed = new AbortController()
  const send = (request: Request<Methods>): void => port.postMessage(request)
  let lastId = 0
  port.start()

  function call<Name extends keyof Methods & string>(
    name: Name,
    input: Methods[Name]['input'],
    { signal, onEvent }: CallOptions<Methods[Name]['event']> = {},
  ): Promise<Methods[Name]['output']> {
    const id = ++lastId
    const settled = new AbortController()
    const untilSettled = { signal: settled.signal }

    return new Promise<Methods[Name]['output']>((resolve, reject) => {
      closed.signal.throwIfAborted()
      if (signal?.aborted) throw cancelledError()
      const receive = ({ data }: MessageEvent<Response<Methods[Name]['output'], Methods[Name]['event']>>): void => {
        if (data.id !== id) return
        if (data.type === 'event') onEvent?.(data.event)
        else if (data.type === 'result') resolve(data.output)
        else reject(new AlcoveError(data.error.code, data.error.message))
      }
      port.addEventListener('message', receive, untilSettled)
      closed.signal.addEventListener('abort', () => reject(closed.signal.reason), untilSettled)
      signal?.addEventListener('abort', () => send({ type: 'abort', id }), untilSettled)
      send({ type: 'call', id, name, input })
    }).finally(() => settled.abort())
  }

  return {
    call,
    close(reason: AlcoveError): void {
      closed.abort(reason)
      port.close()
    },
  }
}
