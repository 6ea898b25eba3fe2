import { speaksOfSelf } from '#language/tag.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import { type Comparing, standingOf } from '../change/plan.ts'
import { chancesOfAnswering, coversQuestion, isAnothersThing } from '../matching/answers.ts'
import { chanceOfUpdating } from '../matching/updates.ts'
import { chanceOfSort, type Gist, type Reader, sharedTopic } from '../reading/reader.ts'
import { has } from '../reading/terms.ts'
import { latestOf, searchText } from '../rows.ts'
import { untouchedFirst } from './untouched-first.ts'

/** The notes on one matter. */
export interface Thread {
  /** The first is what holds now, and the others are newest first. */
  notes: [MemoryRow, ...MemoryRow[]]
  /** That this matter, and no other, answers. The chances of all threads come to less than one. */
  chance: number
  /** Its notes have a word for all that the question names, and are about the same person. */
  covers: boolean
  /** One of them has a name that the question has too. */
  sharesName: boolean
}

interface Candidate {
  note: MemoryRow
  gist: Gist
  chance: number
}

const NEAREST = 20
/** A note that fits the question nearly as well as an older one needs less to show that it updates it. */
const LEADS = { byItself: 0.4, ifItAnswers: 0.08, shareThatAnswers: 0.1, otherPerson: 0.4 }

/** The matters that may answer a question, likeliest first. What is current is settled here, and not when it is told. */
export async function findNotes(
  question: string,
  stored: MemoryRow[],
  unindexed: MemoryRow[],
  comparing: Comparing,
): Promise<Thread[]> {
  const { reader, nearest, signal } = comparing
  const known = [...stored, ...unindexed]
  const near = stored.length > NEAREST ? await nearest(question, stored, NEAREST, signal) : undefined
  const notes = [...(near?.map(({ memory }) => memory) ?? stored), ...unindexed]
  const [asked, gists] = [await reader.gist(question), await reader.gists(notes.map(searchText))]
  const chances = await chancesOfAnswering(asked, gists, reader)
  const candidates = notes
    .map((note, at): Candidate => ({ note, gist: gists[at] ?? asked, chance: chances[at] ?? 0 }))
    .filter(({ gist }) => !isAnothersThing(asked, gist))

  const threads = new Map<MemoryRow, Candidate[]>()
  for (const candidate of candidates) {
    const latest = latestOf(candidate.note, known)
    threads.set(latest, [...(threads.get(latest) ?? []), candidate])
  }
  const chanceOf = (head: MemoryRow): number => (threads.get(head) ?? []).reduce((sum, { chance }) => sum + chance, 0)
  // Two notes that fit a little are not one that fits well.
  const fitOf = (head: MemoryRow): number => Math.max(...(threads.get(head) ?? []).map(({ chance }) => chance))
  const ranked = [...threads.keys()].sort((a, b) => fitOf(b) - fitOf(a))
  const [best] = ranked
  if (!best) return []
  const joined = await sameMatter(best, ranked, { chanceOf, known }, asked, reader)
  const covering = new Set<MemoryRow>()
  for (const { note, gist } of candidates) if (await coversQuestion(asked, gist, reader)) covering.add(note)
  const names = asked.terms.filter(({ kind }) => kind === 'name' || kind === 'rare')
  const threadOf = async (heads: MemoryRow[]): Promise<Thread[]> => {
    const onMatter = known.filter((note) => heads.includes(latestOf(note, known))).sort(byStanding)
    const [first, ...rest] = heads === joined ? await untouchedFirst(onMatter, question, reader) : onMatter
    const chance = heads.reduce((sum, head) => sum + chanceOf(head), 0)
    if (!first) return []
    const gistsOf = heads.flatMap((head) => threads.get(head) ?? [])
    const sharesName = gistsOf.some(({ gist }) => names.some((name) => has(gist.terms, name)))
    return [{ notes: [first, ...rest], chance, sharesName, covers: gistsOf.some(({ note }) => covering.has(note)) }]
  }
  const matters = [joined, ...ranked.filter((head) => !joined.includes(head)).map((head) => [head])]
  return (await Promise.all(matters.map(threadOf))).flat()
}

/** What is pinned leads, and a passing remark does not. */
function byStanding(a: MemoryRow, b: MemoryRow): number {
  const rank = ({ ended, pinned, passing }: MemoryRow): number => (ended ? 0 : pinned ? 3 : passing ? 1 : 2)
  return rank(b) - rank(a) || b.at - a.at
}

/** The best note, with those that update it or that it updates, though that was not plain when they were told. */
async function sameMatter(
  best: MemoryRow,
  heads: MemoryRow[],
  { chanceOf, known }: { chanceOf(head: MemoryRow): number; known: MemoryRow[] },
  asked: Gist,
  reader: Reader,
): Promise<MemoryRow[]> {
  const joined = [best]
  for (const other of heads.filter((head) => head.messageId !== best.messageId || !head.messageId)) {
    if (other === best) continue
    const [older, newer] = other.at <= best.at ? [other, best] : [best, other]
    // A note that plainly replaced another has shown what it is news of.
    if (newer !== best && known.some(({ ended }) => ended?.by === newer.id)) continue
    const answersToo = chanceOf(other) >= chanceOf(best) * LEADS.shareThatAnswers
    if (await followsOn(older, newer, answersToo, asked, reader)) joined.push(other)
  }
  return joined
}

async function followsOn(
  older: MemoryRow,
  newer: MemoryRow,
  bothAnswer: boolean,
  asked: Gist,
  reader: Reader,
): Promise<boolean> {
  const [before, after] = [await reader.gist(searchText(older)), await reader.gist(searchText(newer))]
  const isSamePerson = Math.abs(before.another - after.another) < LEADS.otherPerson
  // "The shop down the road wraps in plastic" is like "I wrap in paper", and changes nothing.
  const isPlainFact = chanceOfSort(after, 'fact', 'preference', 'remark', 'event') > 1 / 2
  const isAside = !speaksOfSelf(after.text) && (speaksOfSelf(before.text) || !isSamePerson)
  // Nor is the upstairs printer's code news of the downstairs one, which is what was asked for.
  const fitsWorse = asked.terms.some((term) => has(before.terms, term) && !has(after.terms, term))
  if (isPlainFact && (isAside || (fitsWorse && sharedTopic(before, after) < 1 / 2))) return false
  const chance = await chanceOfUpdating(before, standingOf(older), after, reader)
  return chance >= (bothAnswer && isSamePerson ? LEADS.ifItAnswers : LEADS.byItself)
}
