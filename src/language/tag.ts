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
  const words: Word[] = []
  for (const term of nlp(text).compute('root').termList()) {
    const [written, last] = [term.pre + term.text + term.post, words.at(-1)]
    const root = 'root' in term && typeof term.root === 'string' ? term.root : term.normal
    if (term.normal) words.push({ text: term.normal, written, root, tags: term.tags ?? new Set() })
    // The "not" inside "don't" is a term with no letters, which holds the space after it.
    else if (last) last.written += written
  }
  return words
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
