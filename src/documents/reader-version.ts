/** Raise it when a reader makes something else of a file. Documents read before are then read again. */
export const READER_VERSION = 2
