import { expect, onTestFinished, test, vi } from 'vitest'
import { AlcoveError } from '#shared/errors.ts'
import { supervise } from '#shared/workers/supervise.ts'
import { inProcess } from '../support/assistant.ts'

function supervised(options) {
  const links = []
  const handlers = {
    count: (to, { emit }) => [...Array(to).keys()].map(emit).length,
    fail: () => Promise.reject(new AlcoveError('empty-file', 'Nothing in it.')),
    wait: (_, { signal }) => new Promise((resolve) => signal.addEventListener('abort', () => resolve('stopped'))),
  }
  return {
    links,
    ...supervise({ ...options, label: 'The worker', launch: () => links[links.push(inProcess(handlers)) - 1] }),
  }
}

test('results, events, coded errors and aborts cross the boundary', async () => {
  const { call, stop } = supervised()
  const [events, abort] = [[], new AbortController()]
  expect([await call('count', 3, { onEvent: (event) => events.push(event) }), events]).toEqual([3, [0, 1, 2]])
  await expect(call('fail')).rejects.toMatchObject({ code: 'empty-file', message: 'Nothing in it.' })
  const waiting = call('wait', undefined, { signal: abort.signal })
  abort.abort()
  expect(await waiting).toBe('stopped')
  stop()
})

test('a death rejects the open calls, and the next call starts a new worker', async () => {
  const { call, links, stop } = supervised()
  const waiting = call('wait')
  links[0].terminate()
  await expect(waiting).rejects.toMatchObject({ code: 'worker-died' })
  expect([await call('count', 1), links.length]).toEqual([1, 2])
  stop()
})

test('an idle worker is ended, but never while a call is open', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const { call, isRunning } = supervised({ idleMs: 1000 })
  const abort = new AbortController()
  const waiting = call('wait', undefined, { signal: abort.signal })
  await call('count', 1)
  vi.advanceTimersByTime(5000)
  abort.abort()
  expect(await waiting).toBe('stopped')
  vi.advanceTimersByTime(999)
  expect(isRunning()).toBe(true)
  vi.advanceTimersByTime(1)
  expect(isRunning()).toBe(false)
})
