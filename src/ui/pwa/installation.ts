import { inProject } from '#shared/scope.ts'
import { toastError } from '../design/toast.tsx'
import { addFiles } from '../library/add-files.ts'
import { navigate } from '../state/navigation.ts'
import { createStore, type Store } from '../state/store.ts'
import { takeSharedFiles } from './shared-files.ts'

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> }
  }
  interface Window {
    launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemFileHandle[] }) => void): void }
  }
}

export interface Installation {
  /** Whether every file of the app is stored, OCR and the file readers included. */
  offline: 'storing' | 'ready' | 'unavailable'
  /** Set while the browser offers to install the app. */
  install?: () => void
  /** Set when a new version is waiting. It reloads the page. */
  update?: () => void
}

const TAKEOVER_WAIT_MS = 3000

export const installation: Store<Installation> = createStore<Installation>({ offline: 'storing' })

const note = (change: Partial<Installation>): void => installation.set({ ...installation.get(), ...change })

async function register({ serviceWorker }: Navigator): Promise<void> {
  const registration = await serviceWorker.register('service-worker.js')
  const reload = (): void => location.reload()
  function look(): void {
    const { active, waiting, installing } = registration
    installing?.addEventListener('statechange', look)
    note({ offline: active ? 'ready' : installing || waiting ? 'storing' : 'unavailable' })
    if (!active || !waiting) return
    const update = (): void => {
      serviceWorker.addEventListener('controllerchange', reload)
      waiting.postMessage('update')
      // A new worker takes over only once the old one is idle, and this page's own requests can keep it busy.
      setTimeout(reload, TAKEOVER_WAIT_MS)
    }
    note({ update })
  }
  // Another tab has taken the update, and the files of this one's version are gone.
  if (serviceWorker.controller) serviceWorker.addEventListener('controllerchange', () => note({ update: reload }))
  registration.addEventListener('updatefound', look)
  look()
}

function open(files: File[]): void {
  if (files.length === 0) return
  navigate({ screen: 'library' })
  void addFiles(files, inProject(undefined))
}

export function startInstallation(): void {
  register(navigator).catch(() => note({ offline: 'unavailable' }))
  addEventListener('beforeinstallprompt', (event) =>
    note({ install: () => void event.prompt().finally(() => note({ install: undefined })) }),
  )
  window.launchQueue?.setConsumer(
    ({ files }) => void Promise.all(files.map((handle) => handle.getFile())).then(open, toastError),
  )
  takeSharedFiles().then(open, toastError)
}
