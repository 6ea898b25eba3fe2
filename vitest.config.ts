import { defineConfig } from 'vitest/config'
import { assemblyScript } from './build/assembly-script.ts'

export default defineConfig({
  plugins: [assemblyScript()],
  test: { include: ['test/unit/**/*.test.{ts,tsx}'], setupFiles: ['fake-indexeddb/auto'], testTimeout: 60_000 },
})
