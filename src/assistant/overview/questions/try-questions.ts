import { words } from '#language/words.ts'
import type { Answer } from '#shared/answer.ts'
import type { Candidate } from '#shared/overview.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'

const WANTED = 3
/** A trial takes as long as an answer. */
const MOST_TRIALS = 18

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
      if (!answer || !answers(answer, candidate, document)) continue
      passed.set(gist(answer), passed.get(gist(answer)) ?? text)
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

function answers({ basis, sure, citations, computed }: Answer, { answer }: Candidate, { id }: DocumentRow): boolean {
  const [first] = citations
  if (basis !== 'documents' || !sure || !first || citations.some(({ documentId }) => documentId !== id)) return false
  if (answer === undefined) return computed !== undefined
  const cited = words([...(first.headings ?? []), first.quote].join(' ')).join(' ')
  return cited.includes(words(answer).join(' '))
}
