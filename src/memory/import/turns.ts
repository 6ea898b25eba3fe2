import { z } from 'zod'

export interface Turn {
  id?: string | null
  role: string
  text: string
  at?: number
}

/** The branch that was on screen, and how many of the conversation's messages could not be read. */
export interface Turns {
  turns: Turn[]
  unread: number
}

export const optionalText = z.string().nullish().catch(undefined)

/** From the root down to `leaf`. A loop in damaged data ends the walk. */
export function branchTo(leaf: string | undefined, parentOf: (id: string) => string | null | undefined): string[] {
  const path = new Set<string>()
  for (let id: string | null | undefined = leaf; id && !path.has(id); id = parentOf(id)) path.add(id)
  return [...path].reverse()
}
