import { type Classifier, defineClassifier, type Embedding } from '#language/classifier/classifier.ts'
import type { StoredHead } from '#language/classifier/head.ts'
import { isEnglish } from '#language/english.ts'
import { ACT_OF, chanceOf, type Kind, type Part } from '#shared/understanding.ts'
import { withMood } from './mood.ts'

export const KINDS = Object.keys(ACT_OF) as Kind[]

export const classifier: Classifier<Kind> = defineClassifier(
  KINDS,
  import.meta.glob<StoredHead>('./heads/*.json', { import: 'default' }),
)

/** What a stretch of a message is for. */
export type Reading = Pick<Part, 'act' | 'kind' | 'probability' | 'chances' | 'said'>

/** The likeliest act, and then its likeliest kind: five sorts of question together outweigh one sort of note. */
export function readingOf(said: string, chances: Record<Kind, number>): Reading {
  const chanceOfAct = (kind: Kind): number => chanceOf({ chances }, ACT_OF[kind])
  const [kind = 'chat'] = KINDS.toSorted((a, b) => chanceOfAct(b) - chanceOfAct(a) || chances[b] - chances[a])
  return { said, chances, kind, act: ACT_OF[kind], probability: chanceOfAct(kind) }
}

export async function classify(texts: string[], embedder?: Embedding, signal?: AbortSignal): Promise<Reading[]> {
  const guesses = await classifier(texts, embedder, signal)
  return Promise.all(
    guesses.map(async ({ probabilities }, at) =>
      byItsMark(readingOf(texts[at] ?? '', await withMood(texts[at] ?? '', probabilities))),
    ),
  )
}

/** Outside English no grammar checks the classifier's guess, so a question mark, of any script, rules out a note. */
function byItsMark(reading: Reading): Reading {
  const asks = /[?？؟]\s*$/.test(reading.said) && !isEnglish(reading.said)
  return asks ? recast(reading, ['tell', 'tell-demand'], 'ask') : reading
}

/** Gives the chances of some kinds to another, where the circumstances rule them out. */
export function recast(reading: Reading, ruledOut: readonly Kind[], instead: Kind): Reading {
  const chances = { ...reading.chances }
  for (const kind of ruledOut.filter((other) => other !== instead)) {
    chances[instead] += chances[kind]
    chances[kind] = 0
  }
  return readingOf(reading.said, chances)
}
