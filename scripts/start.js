import { ensureBuilt } from './lib/build.js'
import { ensureDependencies } from './lib/install.js'

ensureDependencies()
ensureBuilt()
// In this process, so that it reads the same arguments and Ctrl+C reaches it.
await import(new URL('../dist-cli/alcove.js', import.meta.url).href)
