import type { Route } from '../turn/route.ts'
import { isAboutAChat, nearestSaying } from './fact-route.ts'
import { forgetRoute } from './forget-route.ts'
import { listRoute } from './list-routes.ts'
import { noteRoute } from './note.ts'

/** Before the documents are searched: "Forget…", notes, and questions that only memory can answer. */
export const memoryRoute: Route = async (turn, recollection) =>
  (await forgetRoute(turn, recollection)) ??
  (await noteRoute(turn, recollection)) ??
  (await listRoute(turn, recollection)) ??
  (isAboutAChat(turn) ? nearestSaying(turn, recollection) : undefined)
