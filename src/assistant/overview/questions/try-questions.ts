import { words } from '#language/words.ts'
import type { Answer } from '#shared/answer.ts'
import type { Candidate } from '#shared/overview.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'

const WANTED = 3
/** A trial takes as long as an answer. */
const MOST_TRIALS = 30

/** The first candidates that are answered as sure, from this file alone, and each with something new. */
export async function tryQuestions(
  document: DocumentRow,
  candidates: Candidate[],
  ask: (question: string) => Promise<Answer | undefined>,
): Promise<string[]> {
  const passed = new Map<string | undefined, string>()
  let trials = 0
  for (const candidate of candidates) {
    if (passed.size === WANTED || trials >= MOST_TRIALS) break
    for (const text of wordings(candidate.text, document.name)) {
      trials++
      const answer = await ask(text)
      if (!answer || !isOnlyFrom(document, answer) || !answers(answer, candidate)) continue
      if (!passed.has(gist(answer))) passed.set(gist(answer), text)
      break
    }
  }
  return [...passed.values()]
}

/** Where another file may answer it too, the question has to name this one. */
function wordings(question: string, name: string): string[] {
  return question.includes(name)
    ? [question]
    : [question, `In ${name}, ${question.charAt(0).toLowerCase()}${question.slice(1)}`]
}

function gist({ computed, text, citations }: Answer): string | undefined {
  return computed ? text : citations[0]?.quote
}

function isOnlyFrom({ id }: DocumentRow, { basis, citations }: Answer): boolean {
  return basis === 'documents' && citations.length > 0 && citations.every(({ documentId }) => documentId === id)
}

/** Sure, and of what the question was made from. */
function answers({ sure, citations: [first], computed }: Answer, { answer, measure, by }: Candidate): boolean {
  if (!sure || !first) return false
  if (answer !== undefined)
    return words([...(first.headings ?? []), first.quote].join(' '))
      .join(' ')
      .includes(words(answer).join(' '))
  const plan = computed?.plan
  return plan !== undefined && plan.measure === measure && (by === undefined || plan.group?.column === by)
}
