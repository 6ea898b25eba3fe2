import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig } from 'vite'
import { assemblyScript } from './build/assembly-script.ts'
import { BUILD_TARGET } from './build/browsers.ts'
import { gzippedAssets } from './build/gzipped-assets.ts'
import { libraryAssets } from './build/library-assets.ts'
import { licences } from './build/licences.ts'
import { staticHostPolicy } from './build/static-host.ts'
import { webApp } from './build/web-app.ts'
import { workerChunks } from './build/worker-chunks.ts'

const { collect: collectLicences, write: writeLicences } = licences()
const rolldownOptions = { checks: { pluginTimings: false } }

export default defineConfig({
  // Relative addresses, so that the same build works under any path of any host.
  base: './',
  plugins: [react(), assemblyScript(), libraryAssets(), staticHostPolicy(), collectLicences(), writeLicences, webApp()],
  worker: {
    format: 'es',
    plugins: () => [assemblyScript(), gzippedAssets(), workerChunks(), collectLicences()],
    rolldownOptions,
  },
  // ONNX Runtime is told where its WebAssembly is. Without this condition it would bundle a second copy.
  resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  build: {
    target: BUILD_TARGET,
    // The security policy refuses scripts from data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions,
    // WebLLM, which only a device with a GPU loads, is about 6 MB.
    chunkSizeWarningLimit: 7000,
  },
})
