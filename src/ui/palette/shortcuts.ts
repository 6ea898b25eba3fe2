const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent)
const MODIFIER = IS_APPLE ? '⌘' : 'Ctrl'

export const SHORTCUTS = {
  palette: { label: 'Commands', keys: `${MODIFIER} K` },
  newChat: { label: 'New chat', keys: `${MODIFIER} Shift O` },
}

export function shortcutOf({
  key,
  metaKey,
  ctrlKey,
  shiftKey,
  altKey,
}: KeyboardEvent): keyof typeof SHORTCUTS | undefined {
  if (altKey || !(IS_APPLE ? metaKey : ctrlKey)) return undefined
  if (key.toLowerCase() === 'k' && !shiftKey) return 'palette'
  return key.toLowerCase() === 'o' && shiftKey ? 'newChat' : undefined
}
