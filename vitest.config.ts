import { defineConfig } from 'vitest/config'
import { assemblyScript } from './build/assembly-script.ts'

export default defineConfig({
  plugins: [assemblyScript()],
  test: {
    include: ['test/unit/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/node-gaps.ts'],
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // These catch a hang. The first run also downloads the search models.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Voy imports its WebAssembly as a module, which Vite can load and Node cannot.
    server: { deps: { inline: ['voy-search'] } },
  },
})
