import { sentenceSpans } from '#language/sentences.ts'
import { contentTerms } from '#language/terms.ts'
import { FORGOTTEN } from '#shared/answer.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { MessageRow } from '#storage/tables/chats.ts'

/** What is being forgotten. */
export interface Matter {
  /** Of memories, and of messages that go whole. */
  ids: Set<string>
  /** Every wording that it has had. */
  texts: string[]
  /** The messages in which it was told. */
  sourceIds: Set<string | undefined>
}

/** Shorter wordings, such as "gym", turn up by chance. */
const LEAST_WORDS_COPIED = 3

/**
 * A message without the matter, or the same object if it has none of it. Only what is linked to the matter is touched:
 * where it was told, a copy word for word, and a reply that used it. Sharing words with it is no link.
 */
export function scrubbed(message: MessageRow, before: MessageRow | undefined, matter: Matter): MessageRow {
  const clean = scrubbedAlone(message, before, matter)
  const others = message.otherReplies ?? []
  // A reply that is not shown goes whole, and all do if their message is touched.
  const kept = clean === message ? others.filter((reply) => scrubbedAlone(reply, message, matter) === reply) : []
  return kept.length === others.length ? clean : { ...clean, otherReplies: kept }
}

function scrubbedAlone(message: MessageRow, before: MessageRow | undefined, matter: Matter): MessageRow {
  const { id, answer } = message
  if (matter.ids.has(id)) return { ...message, text: FORGOTTEN, pasted: undefined, answer: undefined }
  const memories = answer?.memories.filter((used) => !matter.ids.has(used.id) && !matter.sourceIds.has(used.id)) ?? []
  const usedIt = memories.length < (answer?.memories.length ?? 0)
  const repliesToIt = before && (matter.sourceIds.has(before.id) || matter.ids.has(before.id))
  const isLinked = message.role === 'assistant' && (usedIt || Boolean(repliesToIt))
  const copied = matter.texts.filter(
    (text) => isLinked || matter.sourceIds.has(id) || text.split(/\s+/).length >= LEAST_WORDS_COPIED,
  )
  const text = scrubbedText(message, copied, isLinked)
  if (text === message.text && !usedIt) return message
  const pasted = message.pasted?.filter((part) => text.includes(part.trim()))
  const grounds = answer && { ...answer, memories, notices: undefined, unsupported: undefined, asksToForget: undefined }
  return { ...message, text, pasted, answer: grounds }
}

function scrubbedText({ text, answer }: MessageRow, wordings: string[], isLinked: boolean): string {
  // What a document says stays, whatever the user once said of it.
  if (answer?.basis === 'documents') return withoutAll(text, isLinked ? wordings.map((words) => `“${words}”`) : [])
  const rest = withoutAll(text, wordings)
  return isLinked && answer?.basis !== 'memory' ? withoutEchoes(rest, wordings) : rest
}

export function withoutAll(text: string, wordings: string[]): string {
  const forms = wordings.flatMap((words) => [words, escapeMarkdown(words)]).sort((a, b) => b.length - a.length)
  return forms.reduce((rest, form) => {
    const source = form
      .replace(/[.!]+$/, '')
      .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
      .replace(/\s+/g, '\\s+')
    return source
      ? rest.replace(new RegExp(`(?<![\\p{L}\\p{N}])${source}(?![\\p{L}\\p{N}])(?:[.!]+(?=$|”))?`, 'giu'), FORGOTTEN)
      : rest
  }, text)
}

/** A model that was given the matter repeats it in its own words. */
function withoutEchoes(text: string, wordings: string[]): string {
  const terms = new Set(wordings.flatMap(contentTerms))
  return sentenceSpans(text)
    .filter((span) => contentTerms(span.text).some((term) => terms.has(term)))
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + FORGOTTEN + rest.slice(end), text)
}
