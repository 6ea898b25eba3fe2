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
  const written = quote.split(/\n|; |(?<=[.!?。]) /)
  const parts = written.map((part) => [part, part.replace(/^[^:]*: /, '')].map((form) => lettersOf([form]).text))
  const anchor = parts
    .flat()
    .filter((form) => form && text.includes(form))
    .sort((a, b) => b.length - a.length)[0]
  const near = anchor ? text.indexOf(anchor) : 0
  return parts.flatMap((forms, at) => {
    const form = forms.find((candidate) => candidate.length >= SHORTEST_PART && text.includes(candidate))
    if (!form) return byWords(text, written[at] ?? '')
    const [start = 0] = [text.indexOf(form, near), text.lastIndexOf(form, near)]
      .filter((place) => place >= 0)
      .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
    return [[start, start + form.length]]
  })
}

/** In letters. */
const LONGEST_INTERRUPTION = 200

/** Struck words, line numbers and watermarks are on the page and not in the quote, which is found around them. */
function byWords(text: string, part: string): number[][] {
  const words = part
    .split(' ')
    .map((word) => lettersOf([word]).text)
    .filter(Boolean)
  const ranges = stretchesWith(words, text, 0, text.length)
  const found = ranges.reduce((sum, [from = 0, to = 0]) => sum + to - from, 0)
  return found > 0.8 * words.join('').length && ranges.length <= 1 + words.length / 3 ? ranges : []
}

/** The longest run of the words that stands between `from` and `to`, and then the rest on either side of it. */
function stretchesWith(words: string[], text: string, from: number, to: number, isBefore = false): number[][] {
  const within = text.slice(from, to)
  let best = { first: 0, end: 0, run: '' }
  for (let first = 0, end = 1; end <= words.length; ) {
    const run = words.slice(first, end).join('')
    const stands = within.includes(run)
    if (stands && run.length > best.run.length) best = { first, end, run }
    if (stands || first === end - 1) end++
    if (!stands) first++
  }
  if (!best.run) return []
  const start = from + (isBefore ? within.lastIndexOf(best.run) : within.indexOf(best.run))
  const stop = start + best.run.length
  return [
    ...stretchesWith(words.slice(0, best.first), text, Math.max(from, start - LONGEST_INTERRUPTION), start, true),
    [start, stop],
    ...stretchesWith(words.slice(best.end), text, stop, Math.min(to, stop + LONGEST_INTERRUPTION)),
  ]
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
