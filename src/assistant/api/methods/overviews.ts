import { z } from 'zod'
import { documentNotFound, getDocument } from '#documents/store.ts'
import { addToAgenda } from '#memory/agenda/add.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { Overview } from '#shared/overview.ts'
import { reaches, type Scope } from '#shared/scope.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { OverviewRequest } from '../../overview/overviews.ts'
import type { Host } from '../host.ts'
import { scopeSchema } from '../scope-schema.ts'

interface Wanted {
  scope: Scope
  id: string
}

export interface OverviewMethods {
  'overviews.read': Method<Wanted, Overview>
  /** At most three. A new chat in this scope has answered each as sure, from this file. */
  'overviews.questions': Method<Wanted, string[]>
  /** Puts the key date that starts at `day` on the agenda, and gives the id of its item. */
  'overviews.addToAgenda': Method<Wanted & { day: number }, string>
}

const wantedSchema = z.object({ scope: scopeSchema, id: z.string() })

const overviews = (): Promise<typeof import('../../overview/overviews.ts')> => import('../../overview/overviews.ts')

export function overviewHandlers(host: Host): Handlers<OverviewMethods> {
  async function requestFor(input: Wanted, signal: AbortSignal): Promise<OverviewRequest> {
    const { scope, id } = validate(wantedSchema, input)
    const workspace = await host.workspace()
    const document = await getDocument(workspace.db, id)
    if (!reaches(scope, document)) throw documentNotFound(id)
    return { ...host, workspace, document, signal }
  }
  return {
    'overviews.read': async (input, { signal }) =>
      (await (await overviews()).overviewOf(await requestFor(input, signal))).overview,
    'overviews.questions': async (input, { signal }) =>
      (await overviews()).questionsOf(await requestFor(input, signal), input.scope),
    'overviews.addToAgenda': async (input, { signal }) => {
      const request = await requestFor(input, signal)
      const { overview } = await (await overviews()).overviewOf(request)
      const date = overview.dates.find(({ period }) => period.start === input.day)
      if (!date) throw new AlcoveError('not-found', 'The file no longer gives that date.')
      const { name, projectId } = request.document
      const { period, minutes, citation } = date
      const item = { title: citation.quote, text: `From ${name}: ${citation.quote}`, period, minutes, projectId }
      return addToAgenda(request.workspace.db, item, host.now())
    },
  }
}
