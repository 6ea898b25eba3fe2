/** A stretch of one of the pieces that were searched. */
export interface Stretch {
  piece: number
  start: number
  end: number
}

interface Letters {
  text: string
  /** For each character of `text`: its piece, and its place in that piece. */
  origins: [piece: number, offset: number][]
}

/** Reading a file changes its spaces, hyphens, ligatures and bullets, so only letters and digits are compared. */
function lettersOf(pieces: string[]): Letters {
  const letters: Letters = { text: '', origins: [] }
  pieces.forEach((piece, index) => {
    for (const { 0: character, index: offset } of piece.matchAll(/[\p{L}\p{N}]/gu)) {
      const plain = character
        .normalize('NFKD')
        .replace(/[^\p{L}\p{N}]/gu, '')
        .toLowerCase()
      letters.text += plain
      for (let unit = 0; unit < plain.length; unit++) letters.origins.push([index, offset])
    }
  })
  return letters
}

const SHORTEST_PART = 3

/** Where a quote stands among pieces of text, such as a page's runs or a document's blocks. */
export function locateQuote(pieces: string[], quote: string): Stretch[] {
  const { text, origins } = lettersOf(pieces)
  const whole = lettersOf([quote]).text
  const at = whole ? text.indexOf(whole) : -1
  const ranges = at >= 0 ? [[at, at + whole.length]] : byParts(text, quote)
  return ranges.flatMap(([from, to]) => stretchesOf(origins.slice(from, to), pieces))
}

/** A table's row names its columns, and a paragraph may be cut by a figure, so the page has the quote only in parts. */
function byParts(text: string, quote: string): number[][] {
  const parts = quote
    .split(/\n|; |(?<=[.!?。]) /)
    .map((part) => [part, part.replace(/^[^:]*: /, '')].map((form) => lettersOf([form]).text))
  const anchor = parts
    .flat()
    .filter((form) => form && text.includes(form))
    .sort((a, b) => b.length - a.length)[0]
  const near = anchor ? text.indexOf(anchor) : 0
  return parts.flatMap((forms) => {
    const form = forms.find((candidate) => candidate.length >= SHORTEST_PART && text.includes(candidate))
    if (!form) return []
    const [start = 0] = [text.indexOf(form, near), text.lastIndexOf(form, near)]
      .filter((place) => place >= 0)
      .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
    return [[start, start + form.length]]
  })
}

function stretchesOf(origins: Letters['origins'], pieces: string[]): Stretch[] {
  const stretches: Stretch[] = []
  for (const [piece, offset] of origins) {
    const end = offset + ((pieces[piece]?.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1)
    const last = stretches.at(-1)
    if (last?.piece === piece) last.end = end
    else stretches.push({ piece, start: offset, end })
  }
  return stretches
}
