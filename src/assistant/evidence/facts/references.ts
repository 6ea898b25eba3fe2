const WITH_LETTERS = String.raw`\b(?=(?:[A-Z/-]*\d){3})[A-Z][A-Z\d/-]+\b`
/** A firm's own numbers, and those to ring. */
const NOT_OF_THE_MATTER = 'phone|mobile|contact|my|vat|company|charity|registered|emergency'
const LABEL = String.raw`\b(?:number|no\.?|id|ref(?:erence)?\.?)(?: is|:)? #?`
const LABEL_AT_END = new RegExp(`(?:${LABEL}|: )$`, 'i')
/** Digits alone could be a sum, so they count only after a word that says what they are. */
const LABELLED = String.raw`(?<=(?<!(?:${NOT_OF_THE_MATTER}) )${LABEL})\d[\d/-]{2,}(?: \d+)*\d\b`
const FORMS = [new RegExp(WITH_LETTERS, 'g'), new RegExp(LABELLED, 'gi')]

/** Policy, order and account numbers. */
export function referencesIn(text: string): string[] {
  return FORMS.flatMap((form) => [...text.matchAll(form)])
    .sort((a, b) => a.index - b.index)
    .map(([reference]) => reference)
}

export const hasReference = (text: string): boolean => referencesIn(text).length > 0

/** The references to head a letter with. One that is labelled as such comes before a code that is only mentioned. */
export function mainReferences(texts: string[], most: number): string[] {
  const found = texts.flatMap((text) =>
    referencesIn(text).map((reference) => ({
      reference,
      isLabelled: LABEL_AT_END.test(text.split(reference)[0] ?? ''),
    })),
  )
  const labelled = found.filter(({ isLabelled }) => isLabelled)
  return [...new Set((labelled.length > 0 ? labelled : found.slice(0, 1)).map(({ reference }) => reference))].slice(
    0,
    most,
  )
}
