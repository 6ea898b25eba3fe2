import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

const OPENS = {
  'application/pdf': ['.pdf'],
  'application/epub+zip': ['.epub'],
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document': ['.docx'],
  'application/vnd.openxmlformats-officedocument.presentationml.presentation': ['.pptx'],
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': ['.xlsx'],
  'application/vnd.oasis.opendocument.text': ['.odt'],
  'text/markdown': ['.md'],
  'text/plain': ['.txt'],
  'text/csv': ['.csv'],
}

/** The manifest, and the service worker with its list of every built file. */
export function webApp(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'workers',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      globIgnores: ['_headers', '*.webmanifest'],
      maximumFileSizeToCacheInBytes: 2 ** 26,
    },
    manifest: {
      name: 'Alcove',
      short_name: 'Alcove',
      theme_color: '#f3f1eb',
      background_color: '#fbfaf7',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
      file_handlers: [{ action: './', accept: OPENS }],
      share_target: {
        action: 'share',
        method: 'POST',
        enctype: 'multipart/form-data',
        params: { title: 'title', text: 'text', files: [{ name: 'files', accept: ['*/*'] }] },
      },
    },
  })
}
