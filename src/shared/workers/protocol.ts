import type { ErrorRecord } from '../errors.ts'

/** One entry of a worker's method map. `Event` is what it reports while it runs: progress, or text so far. */
export interface Method<Input = undefined, Output = void, Event = never> {
  input: Input
  output: Output
  event: Event
}

/** The constraint on a method map, from which both ends of a worker take their types. */
export type MethodMap<Methods> = { [Name in keyof Methods]: Method<unknown, unknown, unknown> }

export interface CallContext<Event> {
  signal: AbortSignal
  emit(event: Event): void
}

export type Handlers<Methods extends MethodMap<Methods>> = {
  [Name in keyof Methods]: (
    input: Methods[Name]['input'],
    context: CallContext<Methods[Name]['event']>,
  ) => Promise<Methods[Name]['output']> | Methods[Name]['output']
}

export interface CallOptions<Event> {
  signal?: AbortSignal
  onEvent?: (event: Event) => void
}

export interface Remote<Methods extends MethodMap<Methods>> {
  call<Name extends keyof Methods & string>(
    name: Name,
    input: Methods[Name]['input'],
    options?: CallOptions<Methods[Name]['event']>,
  ): Promise<Methods[Name]['output']>
}

export type Request<Methods extends MethodMap<Methods>, Name extends keyof Methods = keyof Methods> =
  { type: 'call'; id: number; name: Name; input: Methods[Name]['input'] } | { type: 'abort'; id: number }

export type Response<Output, Event> =
  | { type: 'event'; id: number; event: Event }
  | { type: 'result'; id: number; output: Output }
  | { type: 'error'; id: number; error: ErrorRecord }
