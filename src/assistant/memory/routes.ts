import type { Route } from '../turn/route.ts'

/** Before the documents are searched: notes, "Forget…", and questions that are plainly about the user or the past. */
export const memoryRoute: Route = async () => undefined

/** After the documents gave no sure evidence: a question that memory can answer. */
export const lateMemoryRoute: Route = async () => undefined
