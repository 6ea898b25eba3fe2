import { MonitorX } from 'lucide-react'
import type { ReactNode } from 'react'
import { EmptyState } from '../design/notes.tsx'

export function missingFeatures(): string[] {
  if (!isSecureContext) return ['a secure address (https, or 127.0.0.1)']
  const features = {
    WebAssembly: 'WebAssembly' in window,
    IndexedDB: 'indexedDB' in window,
    'Web Locks': 'locks' in navigator,
    'a private file system': navigator.storage?.getDirectory !== undefined,
    'text segmentation': 'Segmenter' in Intl,
    'AbortSignal.any': 'any' in AbortSignal,
  }
  return Object.entries(features)
    .filter(([, present]) => !present)
    .map(([name]) => name)
}

export function Unsupported({ missing }: { missing: string[] }): ReactNode {
  return (
    <main>
      <EmptyState icon={MonitorX} level="h1" title="Alcove cannot run here">
        It needs {missing.join(', ')}. Open it in a current browser.
      </EmptyState>
    </main>
  )
}
