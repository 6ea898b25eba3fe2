import type { Plugin } from 'vite'

/**
 * Safari evaluates a worker's entry a second time when a lazy chunk imports it. The worker would then have two of every
 * class and listener. So what the entry imports goes into a chunk of its own, and the build fails if any imports it still.
 */
export function workerChunks(): Plugin {
  return {
    name: 'alcove:worker-chunks',
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: [
          {
            debugName: 'common',
            tags: ['$initial'],
            name: (id, graph) => (graph.getModuleInfo(id)?.isEntry ? null : 'common'),
          },
        ],
      },
    }),
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      const entries = chunks.filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName)
      for (const { fileName, imports, dynamicImports } of chunks) {
        const entry = [...imports, ...dynamicImports].find((name) => entries.includes(name))
        if (entry) this.error(`${fileName} imports the worker's entry ${entry}, which Safari would run twice.`)
      }
    },
  }
}
