import { defineConfig } from 'vitest/config'
import { assemblyScript } from './build/assembly-script.ts'

export default defineConfig({
  plugins: [assemblyScript()],
  test: {
    include: ['test/unit/**/*.test.{ts,tsx}'],
    setupFiles: ['fake-indexeddb/auto'],
    testTimeout: 300_000,
    // Voy imports its WebAssembly as a module, which Vite can load and Node cannot.
    server: { deps: { inline: ['voy-search'] } },
  },
})
