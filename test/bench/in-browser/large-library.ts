/** Fills the open profile through the product's own stores, with real sentences and synthetic vectors. */
import { openPassageIndex } from '#documents/passage-index.ts'
import { saveDocument } from '#documents/store.ts'
import { openMessageIndex } from '#memory/recall/message-index.ts'
import { ENGLISH_EMBEDDER } from '#models/catalogue/pinned.ts'
import type { TextIndex } from '#search/types.ts'
import { seededRandom } from '#shared/random.ts'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { type Database, openDatabase } from '#storage/database.ts'
import { openProfiles } from '#storage/profiles.ts'
import { timeEach } from '../../eval/timing.ts'
import { syntheticVectors } from './synthetic-vectors.ts'

const SENTENCES_A_PASSAGE = 4
const nextVector = syntheticVectors()
const embedder = {
  id: ENGLISH_EMBEDDER.id,
  multilingual: false,
  embed: async (texts: string[]) => texts.map(nextVector),
}

async function withIndex<Result>(
  open: (db: Database) => TextIndex,
  work: (db: Database, index: TextIndex) => Promise<Result>,
): Promise<Result> {
  const db = await openDatabase((await openProfiles().active()).database)
  const index = open(db)
  return work(db, index).finally(() => {
    index.close()
    db.close()
  })
}

function writer(sentences: string[], seed: number): (count: number) => string {
  const random = seededRandom(seed)
  return (count) => Array.from({ length: count }, () => sentences[Math.floor(random() * sentences.length)]).join(' ')
}

export function fillDocuments({ sentences, documents, passagesEach }): Promise<void> {
  return withIndex(openPassageIndex, async (db, index) => {
    const before = await db.documents.count()
    const write = writer(sentences, before)
    for (let number = before; number < before + documents; number++) {
      // A heading before each paragraph makes it a passage of its own.
      const blocks = Array.from({ length: passagesEach }, (_, part) => [
        { kind: 'heading', level: 1, text: `Part ${part + 1}` },
        { kind: 'paragraph', text: write(SENTENCES_A_PASSAGE) },
      ]).flat()
      const content = { format: 'text', blocks, tables: [], warnings: [] }
      const file = new File([], `Notes ${number}.txt`)
      await saveDocument(db, { file, hash: `${number}`, content, scope: WHOLE_PROFILE, addedAt: number })
    }
    await index.embed(embedder)
  })
}

export function fillChats({ sentences, chats, messagesEach }): Promise<{ lastId: string }> {
  return withIndex(openMessageIndex, async (db, index) => {
    const write = writer(sentences, await db.chats.count())
    const ids = Array.from({ length: chats }, () => crypto.randomUUID())
    const at = Date.now()
    for (const chatId of ids) {
      await db.chats.add({ id: chatId, title: write(1).slice(0, 40), createdAt: at, updatedAt: at, revision: 1 })
      const message = (_, position) => ({
        id: crypto.randomUUID(),
        chatId,
        position,
        role: position % 2 ? 'assistant' : 'user',
        text: write(1),
        at,
      })
      await db.messages.bulkAdd(Array.from({ length: messagesEach }, message))
    }
    await index.embed(embedder)
    return { lastId: ids[chats - 1] }
  })
}

/** Keywords, vectors and their fusion, without the models, whose time is the same at any size. */
export function timeHybridSearch({ queries }): Promise<number[]> {
  return withIndex(openPassageIndex, async (_, index) => {
    const search = (text: string) => index.search({ text, vector: nextVector(), limit: 8 })
    await timeEach(queries, search)
    return timeEach(queries, search)
  })
}
