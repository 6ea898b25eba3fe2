import type { Plugin } from 'vite'
import { contentSecurityPolicy, securityHeaders } from '../src/shared/security-policy.ts'

/**
 * Gives the build its policy on a static host: a `_headers` file for hosts that read one, and a `<meta>` tag for the
 * rest. Under `alcove` the stricter header applies as well, and a request must pass both.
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
      this.emitFile({ type: 'asset', fileName: '_headers', source: `/*\n${lines.join('')}` })
    },
  }
}
