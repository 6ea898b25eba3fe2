const WITH_LETTERS = String.raw`\b(?=(?:[A-Z/-]*\d){3})[A-Z][A-Z\d/-]+\b`
/** Digits alone could be a sum or a telephone number, so they count only after a word that says what they are. */
const LABELLED = String.raw`(?<=(?<!(?:[Pp]hone|[Mm]obile|[Cc]ontact|[Mm]y) )\b(?:[Nn]umber|[Nn]o\.?|[Rr]ef(?:erence)?\.?)(?: is|:)? #?)\d[\d/-]{3,}\d\b`
const REFERENCE = new RegExp(`${WITH_LETTERS}|${LABELLED}`, 'g')

/** Policy, order and account numbers. */
export function referencesIn(text: string): string[] {
  return text.match(REFERENCE) ?? []
}

export const hasReference = (text: string): boolean => referencesIn(text).length > 0
