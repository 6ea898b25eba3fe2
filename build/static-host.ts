import type { Plugin } from 'vite'
import { contentSecurityPolicy, securityHeaders } from '../src/shared/security-policy.ts'

/** Cloudflare Pages takes no larger file, and no longer line in `_headers`. The other hosts in the docs allow more. */
const MOST_FILE_BYTES = 25 * 2 ** 20
const LONGEST_HEADER_LINE = 2000

/**
 * Gives the build its policy on a static host: a `_headers` file for hosts that read one, and a `<meta>` tag for the
 * rest. Under `alcove` the stricter header applies as well, and a request must pass both. A build that a host would
 * refuse fails here.
 */
export function staticHostPolicy(): Plugin {
  return {
    name: 'alcove:static-host-policy',
    transformIndexHtml: (html) => {
      const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy('model-hosts')}" />`
      // A policy covers only what follows it.
      return html.replace(/<meta charset[^>]*>|<head>(?![\s\S]*<meta charset)/i, (start) => `${start}\n    ${policy}`)
    },
    generateBundle() {
      const lines = Object.entries(securityHeaders('model-hosts')).map(([name, value]) => `  ${name}: ${value}\n`)
      if (lines.some(({ length }) => length > LONGEST_HEADER_LINE)) this.error('A line of _headers is too long.')
      this.emitFile({ type: 'asset', fileName: '_headers', source: `/*\n${lines.join('')}` })
    },
    writeBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        const bytes = Buffer.byteLength(file.type === 'asset' ? file.source : file.code)
        if (bytes > MOST_FILE_BYTES) this.error(`${file.fileName} is over 25 MiB. Import it with "?gzip&url".`)
      }
    },
  }
}
