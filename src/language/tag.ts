import nlp from 'compromise/two'

export interface Word {
  text: string
  /** As it stands, with the marks and spaces around it. */
  written: string
  /** The dictionary form: "move" for "moved". */
  root: string
  /** Parts of speech and kinds of name, as compromise gives them: Verb, PastTense, Place, Person. */
  tags: ReadonlySet<string>
}

export function tag(text: string): Word[] {
  return nlp(text)
    .compute('root')
    .termList()
    .filter((term) => term.normal)
    .map((term) => ({
      text: term.normal,
      written: term.pre + term.text + term.post,
      root: 'root' in term && typeof term.root === 'string' ? term.root : term.normal,
      tags: term.tags ?? new Set(),
    }))
}

/** Tags only the opening, which is all that decides the first word's part of speech. */
export function firstWord(text: string): Word | undefined {
  return tag(text.split(' ', 5).join(' '))[0]
}

export function speaksOfSelf(text: string): boolean {
  return /\b(?:i|im|ive|my|we|our)\b/i.test(text)
}

/** Whether there is a word, and it has any of these tags. */
export function hasTag(word: Word | undefined, ...kinds: string[]): boolean {
  return kinds.some((kind) => word?.tags.has(kind))
}
