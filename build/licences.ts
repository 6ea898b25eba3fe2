import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^(?!\0).*\/node_modules\/(?:@[^/]+\/)?[^./][^/]*/
/** Their files are shipped as they are, so no module of the build comes from them. */
const COPIED = ['tesseract.js-core', '@tesseract.js-data/eng', '@fontsource-variable/inter']

/** Workers are built apart from the page, so `collect` goes into every build, and `write` into the page's alone. */
export function licences(): { collect: () => Plugin; write: Plugin } {
  const folders = new Set(COPIED.map((name) => join(import.meta.dirname, '../node_modules', name)))
  return {
    collect: () => ({
      name: 'alcove:collect-licences',
      renderChunk(_, { moduleIds }) {
        for (const folder of moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id) ?? [])) folders.add(folder)
      },
    }),
    write: {
      name: 'alcove:write-licences',
      generateBundle() {
        const notices = [...new Set([...folders].map(noticeOf))].sort()
        const source = ['Alcove includes these libraries.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)
        this.emitFile({ type: 'asset', fileName: 'licences.txt', source })
      },
    },
  }
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version, license = 'see below' } = JSON.parse(read('package.json'))
  const texts = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(?:licen[cs]e|notice|copying|copyright)/i.test(file.name),
  )
  return [`${name} ${version} (${license})`, ...texts.map((file) => read(file.name))].join('\n\n')
}
