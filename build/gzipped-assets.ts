import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { normalizePath, type Plugin } from 'vite'

const SUFFIX = '?gzip&url'
const FOLDER = join(import.meta.dirname, '../node_modules/.cache/alcove')

/** `import url from 'package/file?gzip&url'` ships the file compressed. Its name ends in `.bin`, since some hosts unpack a `.gz`. */
export function gzippedAssets(): Plugin {
  return {
    name: 'alcove:gzipped-assets',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\?gzip&url$/ },
      handler(id) {
        const source = createRequire(import.meta.url).resolve(id.slice(0, -SUFFIX.length))
        const { size, mtimeMs } = statSync(source)
        const packed = join(FOLDER, `${size}-${mtimeMs}`, `${basename(source)}.bin`)
        if (!existsSync(packed)) {
          mkdirSync(dirname(packed), { recursive: true })
          // By way of another name, so that a build that is stopped leaves no half of a file for the next.
          writeFileSync(`${packed}.part`, gzipSync(readFileSync(source)))
          renameSync(`${packed}.part`, packed)
        }
        return `${normalizePath(packed)}?url`
      },
    },
  }
}
