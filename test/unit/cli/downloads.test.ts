import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { serveWithMockHub } from '#test/support/mock-hub.ts'
import { request } from '../../../src/cli/mirror/request.ts'
import { pullModel } from '../../../src/cli/pull.ts'

const WEIGHTS = 'some weights'
const pin = { path: 'b', bytes: WEIGHTS.length, sha256: createHash('sha256').update(WEIGHTS).digest('hex') }
const model = { id: 'a', revision: 'r', format: 'onnx', files: [pin] }
const hub = { find: (path) => ({ path, pin }), answer: (_, response) => response.end(WEIGHTS) }
const signal = new AbortController().signal

beforeEach(() => {
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'])
    for (const spelling of [name, name.toLowerCase()]) vi.stubEnv(spelling, undefined)
})
afterEach(() => vi.unstubAllEnvs())

/** A proxy on loopback that wants a password, and tunnels to loopback alone. */
async function startProxy() {
  const tunnels = []
  const proxy = createServer().on('connect', ({ url, headers }, client) => {
    tunnels.push(url)
    client.on('error', () => {})
    if (headers['proxy-authorization'] !== `Basic ${btoa('me:secret')}`) return client.end('HTTP/1.1 407 No\r\n\r\n')
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(connect(Number(url.split(':').at(-1)), '127.0.0.1').on('error', () => {})).pipe(client)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  return { host: `127.0.0.1:${proxy.address().port}`, tunnels }
}

test.each([
  ['HTTP_PROXY', 'http://', undefined, 1],
  ['http_proxy', '', 'example.test', 1],
  ['HTTP_PROXY', 'http://', 'example.test,127.0.0.1', 0],
])('with %s, the scheme "%s" and NO_PROXY=%s, %i downloads use the proxy', (name, scheme, exceptions, count) =>
  serveWithMockHub(async ({ mirror }) => {
    const { host, tunnels } = await startProxy()
    vi.stubEnv(name, `${scheme}me:secret@${host}`)
    vi.stubEnv('NO_PROXY', exceptions)
    await pullModel(mirror, model, { signal })
    expect([await mirror.intactSize(mirror.find('a/resolve/r/b')), tunnels.length]).toEqual([WEIGHTS.length, count])
  }, hub),
)

test('HTTPS_PROXY is asked for a tunnel, and its refusal is told without the password', async () => {
  const { host, tunnels } = await startProxy()
  const ask = () => request({ origin: `https://${host}`, path: 'a' }, 0, signal).catch(({ message }) => message)
  vi.stubEnv('HTTPS_PROXY', `http://me:wrong@${host}`)
  expect(await ask()).toMatch(/^(?!.*wrong).*proxy.*407/)
  expect(tunnels).toEqual([host])
  vi.stubEnv('HTTPS_PROXY', `ftp://me:wrong@${host}`)
  expect(await ask()).toMatch(/^(?!.*wrong)HTTPS_PROXY is not the address/)
})

const busyOnce = (headers) => {
  let count = 0
  const answer = (_, response) =>
    count++ ? response.end(WEIGHTS) : response.writeHead(429, { 'Content-Type': 'text/html', ...headers }).end()
  return { ...hub, answer }
}

test('pull waits out a 429, and says so', () =>
  serveWithMockHub(
    async ({ mirror, asked }) => {
      const waits = []
      await pullModel(mirror, model, { signal, onWait: (message) => waits.push(message) })
      expect([waits, asked.length]).toEqual([[expect.stringMatching(/too many requests.*after 1 second\./)], 2])
    },
    busyOnce({ 'Retry-After': '1' }),
  ))

test('the mirror hands a 429 to the page with its wait, and the whole file for a range that it does not have yet', () =>
  serveWithMockHub(
    async ({ serve }) => {
      const server = await serve('')
      onTestFinished(server.close)
      const busy = await fetch(`${server.url}models/a/b`)
      expect([busy.status, busy.headers.get('Retry-After')]).toEqual([429, '55'])
      const whole = await fetch(`${server.url}models/a/b`, { headers: { Range: 'bytes=5-' } })
      expect([whole.status, await whole.text()]).toEqual([200, WEIGHTS])
    },
    busyOnce({ RateLimit: '"resolvers";r=0;t=55' }),
  ))
