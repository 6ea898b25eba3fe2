import { LIMITS, tooDeep } from '../limits.ts'
import type { Look, Run } from '../marks/runs.ts'
import { isSymbolFont, PRIVATE_OFFSET } from '../marks/symbols.ts'

export type Token = ({ type: 'text' } & Run) | { type: 'word'; name: string; value?: number } | Group

/** What stands between braces. */
export interface Group {
  type: 'group'
  /** The control word that opens it. */
  name?: string
  /** It opens with `\*`: a reader that does not know its name is to pass over it. */
  isOptional?: boolean
  tokens: Token[]
}

const TOKEN =
  /\\([a-z]+)(-?\d+)? ?|((?:\\'[\da-f]{2}|[\x80-\xff])(?:\r?\n|\\'[\da-f]{2}|[\x80-\xff])*)|\\([^a-z])|([{}])|([^\\{}\x80-\xff]+)/gi
const CHARACTERS: Record<string, string> = {
  tab: ' ',
  emspace: ' ',
  enspace: ' ',
  qmspace: ' ',
  line: '\n',
  emdash: '—',
  endash: '–',
  bullet: '•',
  lquote: '‘',
  rquote: '’',
  ldblquote: '“',
  rdblquote: '”',
  '~': ' ',
  _: '-',
  '\\': '\\',
  '{': '{',
  '}': '}',
}
const CODE_PAGES: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
}
/** By a font's character set. */
const CHARSETS: Record<string, number> = {
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
}

const FONT = /\\f(\d+)((?:\\[a-z]+-?\d* ?|\{\\\*[^{}]*\}){0,12}) ?([^;{}]{0,80})(?:\{[^{}]*\})?;/g

interface State {
  group: Group
  look: Look
  /** The text is hidden, or deleted in a tracked change. */
  isUnseen: boolean
  /** How many characters stand in for a Unicode one, for old readers. */
  fallback: number
  codePage: number
}

const withLook =
  (look: (isOn: boolean, value?: number) => Look) =>
  (state: State, value?: number): Partial<State> => ({ look: { ...state.look, ...look(value !== 0, value) } })
const struck = withLook((isOn) => ({ struck: isOn }))
const unseen = (_: State, value?: number): Partial<State> => ({ isUnseen: value !== 0 })
/** In half points. Less is a typesetter's nudge. */
const LEAST_SHIFT = 4

/** The control words that hold until their group ends. */
const SETTINGS: Record<string, (state: State, value?: number) => Partial<State>> = {
  plain: () => ({ look: {}, isUnseen: false }),
  uc: (_, fallback = 1) => ({ fallback }),
  v: unseen,
  deleted: unseen,
  strike: struck,
  striked: struck,
  super: withLook((isOn) => ({ shift: isOn ? 'raised' : undefined })),
  sub: withLook((isOn) => ({ shift: isOn ? 'lowered' : undefined })),
  nosupersub: withLook(() => ({ shift: undefined })),
  up: withLook((_, rise = 6) => ({ shift: rise >= LEAST_SHIFT ? 'raised' : undefined })),
  dn: withLook((_, drop = 6) => ({ shift: drop >= LEAST_SHIFT ? 'lowered' : undefined })),
}

/** The visible text of an RTF file, with its groups and control words. Characters up to U+00FF are taken for bytes. */
export function parseRtf(source: string): { root: Group; complete: boolean } {
  const documentPage = Number(/\\ansicpg(\d+)/.exec(source)?.[1] ?? 1252)
  const fonts = fontsOf(source)
  const root: Group = { type: 'group', tokens: [] }
  const outer: State[] = []
  let state: State = { group: root, look: {}, isUnseen: false, fallback: 1, codePage: documentPage }
  let toDrop = 0

  function addText(text: string): void {
    if (text && !state.isUnseen) state.group.tokens.push({ type: 'text', text, ...state.look })
  }
  function addWord(name: string, value?: number): void {
    if (name === '*') state.group.isOptional = true
    else state.group.name ??= name
    if (Object.hasOwn(SETTINGS, name)) Object.assign(state, SETTINGS[name]?.(state, value))
    else if (name === 'f') {
      const { font, codePage = documentPage } = fonts.get(value ?? 0) ?? {}
      Object.assign(state, { codePage, look: { ...state.look, font } })
    } else addToken(name, value)
  }
  function addToken(name: string, value?: number): void {
    if (name === 'u') addText(String.fromCharCode(value ?? 0))
    else if (Object.hasOwn(CHARACTERS, name)) addText(CHARACTERS[name] ?? '')
    else state.group.tokens.push({ type: 'word', name: /^[\r\n]$/.test(name) ? 'par' : name, value })
  }
  function addBrace(brace: string): void {
    if (brace === '}') state = outer.pop() ?? state
    else {
      const group: Group = { type: 'group', tokens: [] }
      if (!state.isUnseen) state.group.tokens.push(group)
      if (outer.push(state) > LIMITS.depth) throw tooDeep()
      state = { ...state, group }
    }
  }

  for (const [, word, value, encoded, symbol, brace, plain = ''] of source.matchAll(TOKEN)) {
    const name = word ?? symbol
    if (brace) addBrace(brace)
    else if (name) addWord(name, value ? Number(value) : undefined)
    else addText(encoded ? decode(encoded, toDrop, state) : plain.replace(/[\r\n]/g, '').slice(toDrop))
    toDrop = word === 'u' ? state.fallback : 0
  }
  return { root, complete: outer.length === 0 }
}

function fontsOf(source: string): Map<number, { font: string; codePage?: number }> {
  // The table comes first, and later text that happens to look like it must not overrule it.
  return new Map(
    Array.from(source.matchAll(FONT), ([, number, settings = '', font = '']) => {
      const codePage = CHARSETS[/\\fcharset(\d+)/.exec(settings)?.[1] ?? '']
      return [Number(number), { font: font.trim(), codePage }] as const
    }).reverse(),
  )
}

function decode(encoded: string, dropped: number, { codePage, look }: State): string {
  const bytes = (encoded.match(/\\'..|[\x80-\xff]/g) ?? [])
    .map((byte) => (byte.length > 1 ? Number.parseInt(byte.slice(2), 16) : byte.charCodeAt(0)))
    .slice(dropped)
  if (isSymbolFont(look.font ?? '')) return bytes.map((byte) => String.fromCharCode(PRIVATE_OFFSET + byte)).join('')
  const encoding =
    CODE_PAGES[codePage] ?? (/^(?:125[0-8]|874)$/.test(String(codePage)) ? `windows-${codePage}` : 'windows-1252')
  return new TextDecoder(encoding).decode(Uint8Array.from(bytes), { stream: true })
}
