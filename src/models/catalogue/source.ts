import { MIRROR_FOLDER, type RemoteFile } from './remote-files.ts'

/** Beside `index.html`. The built app's copy says `hub`; `alcove` answers with `mirror`. */
export const CONFIG_FILE = 'config.json'

export interface AppConfig {
  modelSource: 'hub' | 'mirror'
}

/** Where a page at `baseUrl` asks for a file. */
export function sourceUrl(file: RemoteFile, { modelSource }: AppConfig, baseUrl: string): string {
  return modelSource === 'mirror' ? new URL(MIRROR_FOLDER + file.path, baseUrl).href : `${file.origin}/${file.path}`
}
