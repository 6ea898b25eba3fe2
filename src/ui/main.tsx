import './design/base.css'
import { type ReactNode, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createScriptingApi } from '#assistant/api/client.ts'
import { dropOrphanDrafts } from './chat/drafts.ts'
import { toastError } from './design/toast.tsx'
import { watchForCrashes } from './models/crash-watch.ts'
import { eraseIfRequested, followErasing } from './privacy/erase.ts'
import { startInstallation } from './pwa/installation.ts'
import { followAppearance } from './settings/appearance.ts'
import { App } from './shell/app.tsx'
import { client } from './state/client.ts'
import { followProfile, profileSwitches } from './state/profile.ts'
import { useStore } from './state/store.ts'
import { persistAtFirstSave } from './storage/use-browser-storage.ts'

window.alcove = createScriptingApi(client)
// For the evaluations, which read traces and change settings. Unlike `window.alcove`, it may change in any release.
Reflect.set(window, Symbol.for('alcove.client'), client)

followAppearance()
persistAtFirstSave()

/** Built anew for each profile, so that nothing typed or opened in one is left on screen in the next. */
function ProfileApp(): ReactNode {
  return <App key={useStore(profileSwitches)} />
}

const erasing = eraseIfRequested()
void erasing
  .catch(() => {})
  .then(() => {
    // check-browser.js takes it away where Alcove cannot run.
    const root = document.getElementById('root')
    if (!root) return
    followErasing()
    followProfile()
    dropOrphanDrafts()
    watchForCrashes()
    startInstallation()
    createRoot(root).render(
      <StrictMode>
        <ProfileApp />
      </StrictMode>,
    )
    erasing.catch((cause: unknown) =>
      setTimeout(
        toastError,
        500,
        new Error('Not everything could be erased. Close Alcove’s other tabs and reload this one.', { cause }),
      ),
    )
  })
