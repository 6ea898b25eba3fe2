export interface Span {
  text: string
  start: number
  end: number
}

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' })

/** The segmenter ends a sentence at any full stop before a capital, as in "Dr. Lee" and "J. R. Smith". */
const ABBREVIATION =
  /(?:^|[\s("“.])(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|Mt|Rev|Gen|Col|Capt|Lt|Sgt|Gov|Sen|No|Nr|Fig|Art|Sec|Vol|vs?|cf|ca?|pp?|approx|bzw|e\.g|i\.e|z\.\s?B|et al)\.$/u
/** "3." opens a numbered item; in German it is also an ordinal, as in "am 3. Mai". */
const NUMBER_THAT_GOES_ON = /^\d{1,3}(?:\.\d+)*\.$|(?:^|\s)(?:am|im|vom|zum|des|dem|der|den|das|bis|und)\s\d{1,2}\.$/i
/** A note's mark after a full stop belongs to the sentence that it ends, as a closing bracket would. */
const NOTE_MARKS = /([.!?]["”’)]?)((?:[⁰¹²³⁴-⁹][,⁻]?| \[note [\w-]+\])+)/g

/** "Badge no. 618", and not "I said no. Then I left". */
const leadsToNumber = (sentence: string, next = ''): boolean =>
  /\b(?:no|nr|ref|tel|ext|acc)\.$/i.test(sentence) && /\d/.test(next)

/** A text's sentences, trimmed, with their offsets. A line break always ends one. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = []
  let goesOn = false
  const masked = text.replace(NOTE_MARKS, (_, stop: string, marks: string) => stop + ')'.repeat(marks.length))
  for (const { segment, index } of segmenter.segment(masked)) {
    const trimmed = segment.trim()
    if (trimmed) {
      const first = index + segment.indexOf(trimmed)
      const start = goesOn ? (spans.pop()?.start ?? first) : first
      const end = first + trimmed.length
      spans.push({ text: text.slice(start, end), start, end })
    }
    goesOn =
      !segment.endsWith('\n') &&
      (ABBREVIATION.test(trimmed) ||
        NUMBER_THAT_GOES_ON.test(trimmed) ||
        leadsToNumber(trimmed, text[index + segment.length]))
  }
  return spans
}

export function splitSentences(text: string): string[] {
  return sentenceSpans(text).map((span) => span.text)
}

const BETWEEN_UNSTOPPED = /(?<=[\p{sc=Thai}\p{sc=Lao}]) +(?=[\p{sc=Thai}\p{sc=Lao}])/gu
const SHORTEST_UNSTOPPED = 70

/** Thai and Lao have no full stop. A space ends a sentence, but also a clause or a name, so short stretches are joined. */
export function unstoppedSentences({ text, start }: Span): Span[] {
  const spans: Span[] = []
  let from = 0
  for (const { 0: spaces, index } of text.matchAll(BETWEEN_UNSTOPPED)) {
    if (Math.min(index - from, 2 * (text.length - index)) < SHORTEST_UNSTOPPED) continue
    spans.push({ text: text.slice(from, index), start: start + from, end: start + index })
    from = index + spaces.length
  }
  return [...spans, { text: text.slice(from), start: start + from, end: start + text.length }]
}
