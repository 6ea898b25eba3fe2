import { existsSync, readFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { createServer, createServerModuleRunner } from 'vite'
import type { SearchModel } from '#models/catalogue/types.ts'
import { assemblyScript, compile } from '../../build/assembly-script.ts'
import { fingerprint } from '../../scripts/lib/fingerprint.js'
import { ROOT } from '../../scripts/lib/run.js'
import { cacheFolder } from '../../src/cli/mirror/cache-folder.ts'
import type { TestFile } from '../support/files.ts'
import type { SearchDriver } from './driver.ts'
import { writeWhole } from './write-whole.ts'

function asFile(file: TestFile): File {
  if (typeof file === 'string') return new File([readFileSync(file)], basename(file))
  return new File([Buffer.from(file.content)], file.name, { type: file.type })
}

/** Under tsx the compiler takes longer to load than a suite takes to run. */
async function compileOnce(path: string): Promise<Uint8Array> {
  const inputs = [relative(ROOT, path), 'build/assembly-script.ts', 'package-lock.json']
  const kept = join(cacheFolder(), 'test-kernels', fingerprint(inputs))
  if (!existsSync(kept)) await writeWhole(kept, await compile(path))
  return readFileSync(kept)
}

/** The assistant that the unit tests use, with the real search models. Only Vite can load its WebAssembly modules. */
export async function withNodeDriver<Result>(
  { embedder, reranks = true }: { embedder?: SearchModel; reranks?: boolean },
  work: (driver: SearchDriver) => Promise<Result>,
): Promise<Result> {
  await import('../support/node-gaps.ts')
  const vite = await createServer({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [assemblyScript(compileOnce)],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: { noExternal: ['voy-search'] },
  })
  try {
    const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false })
    const { testAssistant } = await runner.import('/test/unit/support/assistant.ts')
    const { realModels } = await runner.import('/test/unit/support/real-models.ts')
    const { call, alcove } = testAssistant({
      ...realModels(embedder),
      ...(!embedder && { embedder: async () => undefined }),
      ...(!reranks && { reranker: async () => undefined }),
    })
    return await work({
      setup: `node ${embedder?.id}`,
      evaluate: (inPlace, input) => inPlace(input),
      call,
      async ask(text, options = {}) {
        const chatId = options.chatId ?? (await alcove.chats.create()).id
        return { ...(await call('chats.ask', { ...options, chatId, text })), chatId }
      },
      add: (file, options) => alcove.documents.add(asFile(file), options),
      importChats: (file) => alcove.chats.import(asFile(file)),
    })
  } finally {
    await vite.close()
  }
}
