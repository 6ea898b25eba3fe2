export const SETTINGS_TABS = ['general', 'answers', 'models', 'storage', 'privacy'] as const

export type SettingsTab = (typeof SETTINGS_TABS)[number]

/** Addresses end up in the browser's history, which may be synced, so they hold ids and never the user's text. */
export type Route =
  | { screen: 'chat'; chatId?: string }
  | { screen: 'library' | 'notebook' | 'agenda' | 'memory' | 'personas'; id?: string }
  | { screen: 'settings'; tab: SettingsTab }

export function hrefOf(route: Route): string {
  const detail = route.screen === 'chat' ? route.chatId : route.screen === 'settings' ? route.tab : route.id
  const parts = [route.screen, detail].filter((part) => part !== undefined)
  return `#/${parts.map(encodeURIComponent).join('/')}`
}

/** An address that is not Alcove's leads to a new chat. */
export function parseRoute(hash: string): Route {
  const [, screen, first] = hash.split('/').map(decodePart)
  switch (screen) {
    case 'library':
    case 'notebook':
    case 'agenda':
    case 'memory':
    case 'personas':
      return { screen, id: first }
    case 'settings':
      return { screen, tab: SETTINGS_TABS.find((tab) => tab === first) ?? 'general' }
    case 'chat':
      return { screen, chatId: first }
    default:
      return { screen: 'chat' }
  }
}

function decodePart(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined
  } catch {
    return undefined
  }
}
