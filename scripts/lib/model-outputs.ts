import { createHash } from 'node:crypto'
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type { SearchModel } from '#models/catalogue/types.ts'
import { cacheFolder } from '../../src/cli/mirror/cache-folder.ts'
import { fingerprint } from './fingerprint.js'

type Run = (unseen: string[]) => Promise<Float32Array[]>
type Outputs = (query: string, texts: string[], run: Run) => Promise<Float32Array[]>

/** All the code between a text and a model's output. */
const ENCODING = [
  'src/models/checkpoint',
  'src/models/encoding',
  'src/models/engines/onnx/builder',
  'src/models/engines/onnx/bert-network.ts',
]
const WHOLE_LINE = /^([\da-f]{40}) (\S+) \.$/gm

const digest = (...parts: string[]): string => createHash('sha1').update(JSON.stringify(parts)).digest('hex')

/**
 * Keeps a model's outputs in the cache folder, so that training and tests pay for each text once. Processes share the
 * file: each output is one appended line, and a line that a killed process left unfinished is passed over.
 */
export function rememberOutputs(model: SearchModel): Outputs {
  const folder = join(cacheFolder(), 'model-outputs')
  const file = join(folder, digest(model.weights.sha256, fingerprint(ENCODING)))
  const known = new Map<string, string>()
  let bytesRead = 0

  /** Takes in what any process has added since the last look. */
  function catchUp(): void {
    mkdirSync(folder, { recursive: true })
    const handle = openSync(file, 'a+')
    const added = Buffer.alloc(Math.max(0, fstatSync(handle).size - bytesRead))
    readSync(handle, added, { position: bytesRead })
    closeSync(handle)
    const lines = added.toString('latin1', 0, added.lastIndexOf('\n') + 1)
    bytesRead += lines.length
    for (const [, key = '', output = ''] of lines.matchAll(WHOLE_LINE)) known.set(key, output)
  }

  return async (query, texts, run) => {
    const isUnseen = (text: string): boolean => !known.has(digest(query, text))
    if (texts.some(isUnseen)) catchUp()
    const unseen = [...new Set(texts.filter(isUnseen))]
    for (const [at, output] of (unseen.length > 0 ? await run(unseen) : []).entries()) {
      const key = digest(query, unseen[at] ?? '')
      const encoded = Buffer.from(output.buffer, output.byteOffset, output.byteLength).toString('base64')
      known.set(key, encoded)
      appendFileSync(file, `${key} ${encoded} .\n`)
    }
    return texts.map(
      (text) => new Float32Array(Uint8Array.from(Buffer.from(known.get(digest(query, text)) ?? '', 'base64')).buffer),
    )
  }
}
