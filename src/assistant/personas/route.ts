import type { Route } from '../turn/route.ts'

/** The first route: it answers every turn of a persona's chat, and leaves all others. */
export const personaRoute: Route = async () => undefined
