import { defineConfig } from 'vite'

/** The `alcove` command as one file, so that the installed package has no dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist-cli',
    rolldownOptions: { output: { entryFileNames: 'alcove.js' } },
  },
})
