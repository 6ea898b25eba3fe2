import { hasTag, tag } from './tag.ts'

const WORD = String.raw`\p{Lu}(?:\p{Ll}|['’]\p{Lu})[\p{L}'’-]*`
const CAPITALISED_RUN = new RegExp(`${WORD}(?: ${WORD})+`, 'gu')
const TITLE = /^(?:Mr|Mrs|Ms|Miss|Mx|Dr)$/

/** The full names of people. A first name that the tagger lacks counts if neither it nor the next is an everyday word. */
export function peopleIn(text: string, everydayWords: ReadonlySet<string>): string[] {
  return (text.match(CAPITALISED_RUN) ?? []).flatMap((run) => {
    const [written, words] = [run.split(' '), tag(run)]
    const isRare = (at: number): boolean =>
      at < written.length && !everydayWords.has(written[at]?.toLowerCase() ?? '') && !TITLE.test(written[at] ?? '')
    const start = written.findIndex(
      (_, at) =>
        hasTag(words[at], 'FirstName') || (isRare(at) && (isRare(at + 1) || TITLE.test(written[at - 1] ?? ''))),
    )
    const isPlaceOrFirm = words.slice(start, start + 2).some((word) => hasTag(word, 'Place', 'Organization'))
    const name = start < 0 || isPlaceOrFirm ? [] : written.slice(start, start + (isRare(start + 2) ? 3 : 2))
    return name.length > 1 ? name.join(' ').replace(/['’]s$/, '') : []
  })
}
