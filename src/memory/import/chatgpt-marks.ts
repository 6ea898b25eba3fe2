/** Private-use characters wrap a mark and part its fields. Its first field says what kind it is. */
const MARK = /\ue200([^\ue200\ue201]*)\ue201/g
/** As it stands in a text that has lost those characters. */
const BARE_ENTITY = /\b(?:product_)?entity(\["\w+", ?"[^\]\n]{1,500}\])/g
const LEFTOVERS = /[\ue200-\ue206]|【[\d:]+†[^】\n]{0,200}】/g
const QUOTED = /"((?:[^"\\]|\\.)*)"/g

/** The text as ChatGPT showed it. A name or a link's label stays, and a citation or a widget goes. */
export function withoutMarks(text: string): string {
  return text
    .replace(MARK, (_, fields: string) => shownFor(fields.split('\ue202')))
    .replace(BARE_ENTITY, (_, list: string) => nameIn(list))
    .replace(LEFTOVERS, '')
}

function shownFor([kind = '', first = '']: string[]): string {
  if (kind.endsWith('entity')) return first.startsWith('[') ? nameIn(first) : first
  return ['url', 'link', 'link_title', 'video'].includes(kind) ? first : ''
}

/** A list such as ["city", "Oslo", "Norway"]. */
function nameIn(list: string): string {
  const [only, name = only] = list.match(QUOTED) ?? []
  try {
    return JSON.parse(name ?? '""')
  } catch {
    return name?.slice(1, -1) ?? ''
  }
}
