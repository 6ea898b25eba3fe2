import { ensureBuilt } from './lib/build.js'

ensureBuilt()
