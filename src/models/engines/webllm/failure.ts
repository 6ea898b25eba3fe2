import { AlcoveError } from '#shared/errors.ts'

/**
 * WebLLM tells of a lost GPU by name only while it loads. Later it unloads the model in silence, and a read from the
 * GPU that was under way is aborted.
 */
const LOST_GPU = ['DeviceLostError', 'ModelNotLoadedError', 'AbortError']
/** What its WebAssembly throws when it gives up, as it does when a buffer cannot be had. It is not an `Error`. */
const GAVE_UP = 'ExitStatus'

/** Turns whatever WebLLM throws into an error for the user. */
export function failure(what: string): (cause: unknown) => never {
  return (cause) => {
    const { name, message = cause } = Object(cause)
    if (name === 'ContextWindowSizeExceededError') {
      const advice = 'The message is too long for this model. Shorten it, or add the text as a document.'
      throw new AlcoveError('invalid-input', advice)
    }
    const detail = [...LOST_GPU, GAVE_UP].includes(name)
      ? 'the graphics processor was lost, or ran out of memory'
      : message
    throw new AlcoveError('model-failed', `${what} (${detail}).`, { cause })
  }
}
