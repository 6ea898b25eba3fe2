import { AlcoveError } from './errors.ts'

/** A download's failure that may pass by itself. Its message gives the cause alone. */
export class PassingFailure extends AlcoveError {
  /** How long the host has asked to be left alone. */
  readonly waitSeconds: number | undefined

  constructor(message: string, options?: ErrorOptions & { waitSeconds?: number }) {
    super('download-failed', message, options)
    this.waitSeconds = options?.waitSeconds
  }
}

export interface Persistence {
  signal: AbortSignal
  /** Says why the download waits, and how long. */
  onWait?(message: string): void
}

/** The waits between attempts that get no further than an earlier one. */
const WAIT_SECONDS = [1, 2, 4, 8]
/** The hub counts requests in windows of five minutes. */
const LONGEST_WAIT_SECONDS = 600
const UNSTATED_WAIT_SECONDS = 60

/** Repeats a download with a growing wait. An attempt tells how far it has got, and goes on for ever while that grows. */
export async function persist<Result>(
  attempt: (reached: (bytes: number) => void) => Promise<Result>,
  { signal, onWait }: Persistence,
): Promise<Result> {
  let furthest = 0
  let waits = [...WAIT_SECONDS]
  const reached = (bytes: number): void => {
    if (bytes > furthest) [furthest, waits] = [bytes, [...WAIT_SECONDS]]
  }
  for (;;) {
    try {
      return await attempt(reached)
    } catch (error) {
      signal.throwIfAborted()
      if (!(error instanceof PassingFailure)) throw error
      const seconds = Math.max(waits.shift() ?? Number.POSITIVE_INFINITY, error.waitSeconds ?? 0)
      if (seconds > LONGEST_WAIT_SECONDS) throw givingUp(error)
      onWait?.(`${error.message} Trying again after ${duration(seconds)}.`)
      await sleep(seconds, signal)
    }
  }
}

/** For status 429. The standard header gives seconds or a date, and the hub's own reads `"resolvers";r=0;t=55`. */
export function tooManyRequests(host: string, headers: Pick<Headers, 'get'>): PassingFailure {
  const asked = headers.get('Retry-After') ?? /\bt=(\d+)/.exec(headers.get('RateLimit') ?? '')?.[1] ?? ''
  const seconds = /^\d+$/.test(asked) ? Number(asked) : Math.ceil((Date.parse(asked) - Date.now()) / 1000)
  const waitSeconds = Number.isNaN(seconds) ? UNSTATED_WAIT_SECONDS : Math.max(1, seconds)
  return new PassingFailure(`${host} has had too many requests from this network.`, { waitSeconds })
}

function givingUp(cause: PassingFailure): AlcoveError {
  const advice = cause.waitSeconds
    ? `Try again in ${duration(cause.waitSeconds)}`
    : 'Check the connection and try again'
  return new AlcoveError('download-failed', `${cause.message} ${advice}: the download goes on where it stopped.`, {
    cause,
  })
}

function duration(seconds: number): string {
  const [amount, unit] = seconds < 120 ? [seconds, 'second'] : [Math.ceil(seconds / 60), 'minute']
  return amount.toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' })
}

function sleep(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      clearTimeout(timer)
      reject(signal.reason)
    }
    const timer = setTimeout(() => resolve(signal.removeEventListener('abort', abort)), seconds * 1000)
    signal.addEventListener('abort', abort, { once: true })
  })
}
