import { z } from 'zod'
import type { Scope } from '#shared/scope.ts'

/** Apart from `Scope`, which the page imports too, and would get zod with. */
export const scopeSchema: z.ZodType<Scope> = z.object({
  alsoSees: z.enum(['nothing', 'shared', 'projects', 'everything']),
  projectId: z.string().optional(),
  personaId: z.string().optional(),
  chatId: z.string().optional(),
})
