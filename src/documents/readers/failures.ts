import { AlcoveError, type ErrorCode } from '#shared/errors.ts'

/** `problem` goes on from the file's name, as in "is empty." */
export function fileError(code: ErrorCode, name: string, problem: string, cause?: unknown): AlcoveError {
  return new AlcoveError(code, `“${name}” ${problem}`, { cause })
}

export function damagedError(name: string, cause?: unknown): AlcoveError {
  const problem = 'is damaged or was cut short. Download or save it again, then add the new copy.'
  return fileError('damaged-file', name, problem, cause)
}

export function tooLargeError(name: string, excess: string): AlcoveError {
  return fileError('file-too-large', name, `${excess}. Split it into smaller files and add those.`)
}

export function drmError(name: string): AlcoveError {
  const problem = 'is locked by copy protection (DRM), so only its own app can open it. Add a copy without DRM.'
  return fileError('locked-file', name, problem)
}
