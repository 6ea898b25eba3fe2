import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where downloaded models are kept: the system's place for caches, so that every copy of Alcove shares them. */
export function modelCacheFolder(): string {
  return join(cacheFolder(), 'models')
}

export function cacheFolder(): string {
  const { ALCOVE_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env
  if (ALCOVE_CACHE) return ALCOVE_CACHE
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'alcove')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'alcove')
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'alcove')
}
