/** A failure that the user can mend. The command prints its message and no stack. */
export class CommandError extends Error {}

/** A request that gets this status, with the message as its body. */
export class HttpError extends CommandError {
  readonly status: number

  constructor(status: number, message: string, options?: ErrorOptions) {
    super(message, options)
    this.status = status
  }
}

export function systemCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined
}

export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  // `fetch` says only "fetch failed", and keeps the reason in its cause. A proxy's refusal lies one deeper.
  const isWrapper = error instanceof TypeError || error instanceof DOMException
  return isWrapper && error.cause ? describe(error.cause) : error.message
}
