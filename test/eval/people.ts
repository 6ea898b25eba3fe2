import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { Asked } from '../support/drive.ts'
import { readJson } from './data.ts'
import { emptyProfile, type SearchDriver } from './driver.ts'
import { addLibrary } from './library/add-library.ts'
import { type Turn, turnSchema } from './scoring/conversations.ts'

const personSchema = z.object({ files: z.array(z.string()), turns: z.array(turnSchema) })
const MINUTE = 60_000

export interface Person {
  name: string
  files: string[]
  turns: Turn[]
}

export function readPeople(data: string): Person[] {
  const folder = join(data, 'conversations')
  const names = readdirSync(folder).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? [])
  return names.sort().map((name) => {
    const { files, turns } = readJson(personSchema, folder, `${name}.json`)
    return { name, files: files.map((file) => join(folder, 'files', file)), turns }
  })
}

/** Adds a person's files to an empty profile, and sends their turns in order. */
export async function* converse(
  driver: SearchDriver,
  { files, turns }: Person,
): AsyncGenerator<{ turn: Turn; at: number; answer: Asked }> {
  await emptyProfile(driver)
  await addLibrary(driver, files)
  let chatId: string | undefined
  let at = Date.now()
  for (const turn of turns) {
    at = turn.at ?? at + MINUTE
    const answer = await driver.ask(turn.say, { chatId: turn.at ? undefined : chatId, at, quoteOnly: true })
    chatId = answer.chatId
    yield { turn, at, answer }
  }
}
