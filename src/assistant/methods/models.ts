import { z } from 'zod'
import type { ModelChoice, ModelStatus } from '#models/manager-types.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { Host } from '../host.ts'

export interface ModelMethods {
  'models.status': Method<undefined, ModelStatus>
  'models.install': Method<ModelChoice>
  'models.cancelInstall': Method
  /** Loads what is installed, so that the question being typed need not wait for it. */
  'models.warmUp': Method
  /** The last tab died while this model was loading. */
  'models.reportCrash': Method<{ id: string }>
  'models.useSoftwareGpu': Method<{ used: boolean }>
  'models.remove': Method<{ id: string }>
  'models.importFolder': Method<{ files: File[] }, { id: string }>
}

const choiceSchema = z.object({ chat: z.string().nullish(), embedder: z.string().optional() })

export function modelHandlers({ models }: Host): Handlers<ModelMethods> {
  return {
    'models.status': () => models.status(),
    'models.install': (choice, { signal }) => models.install(validate(choiceSchema, choice), { signal }),
    'models.cancelInstall': () => models.cancelInstall(),
    'models.warmUp': async () => {
      await (await models.embedder())?.embed([])
      await (await models.reranker())?.score('', [])
      await models.chat()
    },
    'models.reportCrash': ({ id }) => models.reportCrash(id),
    'models.useSoftwareGpu': ({ used }) => models.useSoftwareGpu(used),
    'models.remove': ({ id }) => models.remove(id),
    'models.importFolder': ({ files }, { signal }) => models.importFolder(files, { signal }),
  }
}
