/** Callers tell failures apart by these codes, never by message. Scripts rely on them: add, but do not rename. */
export const ERROR_CODES = [
  'cancelled',
  'invalid-input',
  'not-found',
  'busy',
  'conflict',
  'permission-needed',
  'empty-file',
  'damaged-file',
  'unsupported-file',
  'file-too-large',
  'locked-file',
  'password-required',
  'wrong-password',
  'timed-out',
  'model-missing',
  'download-failed',
  'model-failed',
  'worker-died',
  'training-diverged',
  'storage-full',
  'outdated-tab',
  'unsupported-browser',
  'internal',
] as const

export type ErrorCode = (typeof ERROR_CODES)[number]

/** An error as it crosses a worker boundary or rests in the database. */
export interface ErrorRecord {
  code: ErrorCode
  message: string
}

/** The message is shown to the user: it names the cause and, where there is one, a way out. */
export class AlcoveError extends Error {
  override readonly name = 'AlcoveError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

export function cancelledError(): AlcoveError {
  return new AlcoveError('cancelled', 'Cancelled.')
}

export function profileClosedError(cause?: unknown): AlcoveError {
  return new AlcoveError('busy', 'The profile was switched or restored before this was finished. Try again.', { cause })
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return toAlcoveError(error).code === code
}

export function toAlcoveError(error: unknown): AlcoveError {
  if (error instanceof AlcoveError) return error
  const names = errorNames(error)
  // A full quota can arrive wrapped in an AbortError, so it is looked for first.
  if (names.includes('QuotaExceededError')) {
    const advice = 'This browser has no storage left for Alcove. Remove a document or a model, or free some disk space.'
    return new AlcoveError('storage-full', advice, { cause: error })
  }
  if (names.includes('DatabaseClosedError')) return profileClosedError(error)
  // Safari's private window refuses to store a file under the same name as any other fault of its storage.
  if (names.includes('UnknownError')) {
    const advice = 'If this is a private window, open Alcove in a normal one. Otherwise reload the page.'
    return new AlcoveError('internal', `The browser’s storage failed (${errorMessage(error)}). ${advice}`, {
      cause: error,
    })
  }
  if (error instanceof DOMException && error.name === 'AbortError') return cancelledError()
  return new AlcoveError('internal', errorMessage(error), { cause: error })
}

export function toErrorRecord(error: unknown): ErrorRecord {
  const { code, message } = toAlcoveError(error)
  return { code, message }
}

/** The names of an error and of those it wraps; Dexie calls the wrapped one `inner`. */
function errorNames(error: unknown): string[] {
  if (typeof error !== 'object' || error === null || !('name' in error)) return []
  const wrapped = 'inner' in error ? error.inner : 'cause' in error ? error.cause : undefined
  return [String(error.name), ...errorNames(wrapped)]
}

/** Dexie's own message repeats that of the error it wraps. */
function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return 'inner' in error && error.inner instanceof Error ? errorMessage(error.inner) : error.message
}
