import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig } from 'vite'
import { assemblyScript } from './build/assembly-script.ts'
import { libraryAssets } from './build/library-assets.ts'
import { licences } from './build/licences.ts'
import { staticHostPolicy } from './build/static-host.ts'
import { webApp } from './build/web-app.ts'

const { collect: collectLicences, write: writeLicences } = licences()

export default defineConfig({
  // Relative addresses, so that the same build works under any path of any host.
  base: './',
  plugins: [react(), assemblyScript(), libraryAssets(), staticHostPolicy(), collectLicences(), writeLicences, webApp()],
  worker: { format: 'es', plugins: () => [assemblyScript(), collectLicences()] },
  // ONNX Runtime is told where its WebAssembly is. Without this condition it would bundle a second copy.
  resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  build: {
    target: 'es2023',
    // The security policy refuses scripts from data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    // WebLLM, which only a device with a GPU loads, is about 6 MB.
    chunkSizeWarningLimit: 7000,
  },
})
