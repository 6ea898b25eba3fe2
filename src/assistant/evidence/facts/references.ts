const WITH_LETTERS = String.raw`\b(?=(?:[A-Z/-]*\d){3})[A-Z][A-Z\d/-]+\b`
/** A firm's own numbers, and those to ring. */
const NOT_OF_THE_MATTER = 'phone|mobile|contact|my|vat|company|charity|registered|emergency'
const LABEL = String.raw`\b(?:number|no\.?|id|ref(?:erence)?\.?)(?: is|:)? #?`
const LABEL_AT_END = new RegExp(`(?:${LABEL}|: )$`, 'i')
/** Digits alone could be a sum, so they count only after a word that says what they are. */
const LABELLED = String.raw`(?<=(?<!(?:${NOT_OF_THE_MATTER}) )${LABEL})\d[\d/-]{2,}(?: \d+)*\d\b`
/** A booking code such as "QX7T4M", and more digits in a row than a sum is written with. A telephone number starts with 0 or +. */
const UNMISTAKABLE = String.raw`\b(?=[A-Z\d]*\d[A-Z]+\d)[A-Z\d]{6,}\b|(?<![\p{Sc}.,+-]|(?:${NOT_OF_THE_MATTER}|VAT)(?: ${LABEL}|:? ))\b[1-9]\d{6,8}\b(?![.,]\d)`
const FORMS = [new RegExp(WITH_LETTERS, 'g'), new RegExp(LABELLED, 'gi'), new RegExp(UNMISTAKABLE, 'gu')]

/** Policy, order and account numbers. */
export function referencesIn(text: string): string[] {
  return FORMS.flatMap((form) => [...text.matchAll(form)])
    .sort((a, b) => a.index - b.index || b[0].length - a[0].length)
    .filter(({ index }, at, all) => !all.slice(0, at).some((earlier) => index < earlier.index + earlier[0].length))
    .map(([reference]) => reference)
}

export const hasReference = (text: string): boolean => referencesIn(text).length > 0

/** The references to head a letter with. One in the title, or labelled as such, comes before a code that is only mentioned. */
export function mainReferences(title: string, texts: string[], most: number): string[] {
  const found = [title, ...texts].flatMap((text) =>
    referencesIn(text).map((reference) => ({
      reference,
      isLabelled: text === title || LABEL_AT_END.test(text.split(reference)[0] ?? ''),
    })),
  )
  const labelled = found.filter(({ isLabelled }) => isLabelled)
  return [...new Set((labelled.length > 0 ? labelled : found.slice(0, 1)).map(({ reference }) => reference))].slice(
    0,
    most,
  )
}
