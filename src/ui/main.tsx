import './design/base.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createScriptingApi } from '#assistant/client.ts'
import { App } from './shell/app.tsx'
import { client } from './state/client.ts'

window.alcove = createScriptingApi(client)
// For the evaluations, which read traces and change settings. Unlike `window.alcove`, it may change in any release.
Reflect.set(window, Symbol.for('alcove.client'), client)

const root = document.getElementById('root')
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
}
