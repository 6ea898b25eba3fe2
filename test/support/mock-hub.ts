import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findRemoteFile } from '#models/catalogue/remote-files.ts'
import { createMirror } from '../../src/cli/mirror/mirror.ts'
import { startServer } from '../../src/cli/server.ts'

const NO_LIBRARY = 'not WebAssembly'
const FILES = {
  'mlc-chat-config.json': { tokenizer_files: ['tokenizer.json'] },
  'tokenizer.json': {},
  'tensor-cache.json': {
    records: [0, 1].map((number) => ({ dataPath: `params_shard_${number}.bin`, nbytes: NO_LIBRARY.length })),
  },
}

/** Has the files of a WebLLM model, as far as their names and sizes go. */
export const answerPlainly = (request, response) =>
  response.end(JSON.stringify(FILES[request.url.split('/').at(-1)]) ?? NO_LIBRARY)

/** Runs `work` with a stand-in for the model hosts on loopback, and an empty mirror in front of it. */
export async function serveWithMockHub(work, { answer = answerPlainly, find = findRemoteFile } = {}) {
  const asked = []
  const hub = createServer((request, response) => {
    asked.push(request.url)
    answer(request, response)
  })
  await once(hub.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${hub.address().port}`
  const folder = await mkdtemp(join(tmpdir(), 'alcove-mirror-'))
  const mirror = createMirror({ folder, downloads: true, find: (path) => find(path) && { ...find(path), origin } })
  try {
    return await work({ asked, mirror, serve: (appFolder) => startServer({ port: 0, appFolder, mirror }) })
  } finally {
    hub.closeAllConnections()
    hub.close()
    await rm(folder, { recursive: true, force: true })
  }
}
