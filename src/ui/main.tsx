import './design/base.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createScriptingApi } from '#assistant/client.ts'
import { App } from './shell/app.tsx'
import { client } from './state/client.ts'

window.alcove = createScriptingApi(client)

const root = document.getElementById('root')
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
}
