export type Token = { type: 'text'; text: string } | { type: 'word'; name: string; value?: number }

const TOKEN =
  /\\([a-z]+)(-?\d+)? ?|((?:\\'[\da-f]{2}|[\x80-\xff])(?:\r?\n|\\'[\da-f]{2}|[\x80-\xff])*)|\\([^a-z])|([{}])|([^\\{}\x80-\xff]+)/gi
/** Groups that hold settings or pictures, or text that is hidden or deleted. */
const SKIPPED =
  /^(?:fonttbl|colortbl|stylesheet|info|pict|object|fldinst|header[lrf]?|footer[lrf]?|listtable|listoverridetable|deleted|v|nonshppict)$/
const CHARACTERS: Record<string, string> = {
  tab: ' ',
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

interface Group {
  skipped: boolean
  /** How many characters stand in for a Unicode one, for old readers. */
  fallback: number
  codePage: number
}

/** The visible text of an RTF file, with the control words between. `source` has one character for each byte. */
export function tokensOf(source: string): { tokens: Token[]; complete: boolean } {
  const documentPage = Number(/\\ansicpg(\d+)/.exec(source)?.[1] ?? 1252)
  const fontPages = new Map(
    Array.from(source.matchAll(/\\f(\d+)[^;{}]{0,60}?\\fcharset(\d+)/g), ([, font, charset = '']) => [
      Number(font),
      CHARSETS[charset],
    ]),
  )
  const tokens: Token[] = []
  const outer: Group[] = []
  let group: Group = { skipped: false, fallback: 1, codePage: documentPage }
  let toDrop = 0

  function addText(text: string): void {
    if (!group.skipped) tokens.push({ type: 'text', text })
  }
  function addWord(name: string, value?: number): void {
    if (name === '*' || (SKIPPED.test(name) && value !== 0)) group.skipped = true
    else if (name === 'uc') group.fallback = value ?? 1
    else if (name === 'f') group.codePage = fontPages.get(value ?? 0) ?? documentPage
    else if (!group.skipped) tokens.push(tokenOf(name, value))
  }
  function addBrace(brace: string): void {
    if (brace === '{') outer.push({ ...group })
    else group = outer.pop() ?? group
  }

  for (const [, word, value, encoded, symbol, brace, plain = ''] of source.matchAll(TOKEN)) {
    const name = word ?? symbol
    if (brace) addBrace(brace)
    else if (name) addWord(name, value ? Number(value) : undefined)
    else addText(encoded ? decode(encoded, toDrop, group.codePage) : plain.replace(/[\r\n]/g, '').slice(toDrop))
    toDrop = word === 'u' ? group.fallback : 0
  }
  return { tokens, complete: outer.length === 0 }
}

function tokenOf(name: string, value?: number): Token {
  if (name === 'u') return { type: 'text', text: String.fromCharCode(value ?? 0) }
  if (Object.hasOwn(CHARACTERS, name)) return { type: 'text', text: CHARACTERS[name] ?? '' }
  return { type: 'word', name: /^[\r\n]$/.test(name) ? 'par' : name, value }
}

function decode(encoded: string, dropped: number, codePage: number): string {
  const bytes = (encoded.match(/\\'..|[\x80-\xff]/g) ?? []).map((byte) =>
    byte.length > 1 ? Number.parseInt(byte.slice(2), 16) : byte.charCodeAt(0),
  )
  const encoding =
    CODE_PAGES[codePage] ?? (/^(?:125[0-8]|874)$/.test(String(codePage)) ? `windows-${codePage}` : 'windows-1252')
  return new TextDecoder(encoding).decode(Uint8Array.from(bytes.slice(dropped)), { stream: true })
}
