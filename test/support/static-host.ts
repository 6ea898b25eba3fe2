import { once } from 'node:events'
import { createServer } from 'node:http'
import { sendAppFile } from '../../src/cli/app-files.ts'

/** A host with no control over headers, which serves the build under a sub-path. */
export async function serveStatically(appFolder) {
  const server = createServer((request, response) => {
    const [, path] = /^\/some\/path\/([^?]*)/.exec(request.url) ?? []
    sendAppFile(response, appFolder, path ?? 'missing').catch(() =>
      response.headersSent ? response.destroy() : response.writeHead(404).end(),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/some/path/`,
    close: async () => {
      server.close()
      server.closeAllConnections()
    },
  }
}
