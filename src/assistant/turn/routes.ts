import type { Act } from '#shared/understanding.ts'
import { calculate } from '../routes/calculate.ts'
import { compare } from '../routes/compare.ts'
import { compute } from '../routes/compute.ts'
import { converse } from '../routes/converse.ts'
import { draft } from '../routes/draft.ts'
import { confirmForgetting, forget } from '../routes/forget.ts'
import { listAgenda } from '../routes/list-agenda.ts'
import { listNotes } from '../routes/list-notes.ts'
import { lookBack } from '../routes/look-back.ts'
import { lookUp } from '../routes/look-up.ts'
import { note } from '../routes/note.ts'
import type { Route } from '../routes/offer.ts'
import { recall } from '../routes/recall.ts'
import { searchEach } from '../routes/search-each.ts'
import { summarise } from '../routes/summarise.ts'
import { writeFrom } from '../routes/write-from.ts'

/** Everything that the assistant can do, with the acts that each serves. Of two level offers, the earlier wins. */
export const ROUTES = {
  note: { serves: ['tell', 'instruct'], offer: note },
  forget: { serves: ['forget'], offer: forget },
  'confirm-forgetting': { serves: ['chat', 'tell', 'forget', 'ask', 'instruct'], offer: confirmForgetting },
  draft: { serves: ['write'], offer: draft },
  'write-from': { serves: ['write', 'ask'], offer: writeFrom },
  summarise: { serves: ['summarise'], offer: summarise },
  compare: { serves: ['compare'], offer: compare },
  'search-each': { serves: ['ask'], offer: searchEach },
  calculate: { serves: ['calculate', 'ask', 'tell', 'chat', 'agenda'], offer: calculate },
  compute: { serves: ['ask', 'calculate', 'agenda', 'tell', 'chat', 'summarise', 'compare'], offer: compute },
  agenda: { serves: ['ask', 'agenda'], offer: listAgenda },
  'list-notes': { serves: ['ask'], offer: listNotes },
  recall: { serves: ['ask', 'agenda'], offer: recall },
  'look-back': { serves: ['ask'], offer: lookBack },
  'look-up': { serves: ['ask', 'agenda'], offer: lookUp },
  converse: { serves: ['ask', 'write', 'chat'], offer: converse },
} satisfies Record<string, { serves: Act[]; offer: Route }>

export type RouteKey = keyof typeof ROUTES
