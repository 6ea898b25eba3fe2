import { basename, dirname } from 'node:path'
import type { Plugin } from 'vite'

const QUERY = '?wasm'
const OPTIONS = '--enable simd --optimizeLevel 3 --runtime stub --noAssert --outFile kernel.wasm'.split(' ')

/**
 * `import bytes from './kernel.as.ts?wasm'` gives that AssemblyScript file compiled, with SIMD, as a Uint8Array.
 * An asconfig.json beside it adds options.
 */
export function assemblyScript(bytesOf: typeof compile = compile): Plugin {
  return {
    name: 'alcove:assembly-script',
    enforce: 'pre',
    load: {
      filter: { id: /\.as\.ts\?wasm$/ },
      async handler(id) {
        const path = id.slice(0, -QUERY.length)
        this.addWatchFile(path)
        return `export default new Uint8Array([${(await bytesOf(path)).join()}])`
      },
    },
  }
}

export async function compile(path: string): Promise<Uint8Array> {
  // The compiler takes a second to load, which builds and tests that do not need it are spared.
  const { default: asc } = await import('assemblyscript/asc')
  let binary: Uint8Array | undefined
  const { error, stderr } = await asc.main([basename(path), '--baseDir', dirname(path), ...OPTIONS], {
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = contents
    },
  })
  if (error || !binary) throw new Error(`${path} does not compile:\n${stderr.toString()}`)
  return binary
}
