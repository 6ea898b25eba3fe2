import { z } from 'zod'
import type { ModelChoice, ModelStatus } from '#models/manager-types.ts'
import type { Speed } from '#models/speed.ts'
import { withChatModel } from '#models/with-chat-model.ts'
import { AlcoveError } from '#shared/errors.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import { engineFor } from '../../writing/persona-engine.ts'
import type { Host } from '../host.ts'

export interface ModelMethods {
  'models.status': Method<undefined, ModelStatus>
  'models.install': Method<ModelChoice>
  'models.cancelInstall': Method
  /** Loads what is installed, so that the question being typed need not wait for it. */
  'models.warmUp': Method<{ personaId?: string }>
  /** Stores a model to be tuned, and leaves the choice of chat model as it is. */
  'models.download': Method<{ id: string }>
  'models.measure': Method<undefined, Speed>
  /** The last tab died while this model was loading. */
  'models.reportCrash': Method<{ id: string }>
  'models.useSoftwareGpu': Method<{ used: boolean }>
  'models.remove': Method<{ id: string }>
  'models.importFolder': Method<{ files: File[] }, { names: string[] }>
}

const choiceSchema = z.object({ chat: z.string().nullish(), embedder: z.string().optional() })

export function modelHandlers(host: Host): Handlers<ModelMethods> {
  const { models, workspace, scheduler } = host
  return {
    'models.status': () => models.status(),
    'models.install': (choice, { signal }) => models.install(validate(choiceSchema, choice), { signal }),
    'models.cancelInstall': () => models.cancelInstall(),
    'models.download': ({ id }, { signal }) => models.download(id, { signal }),
    'models.measure': (_, { signal }) =>
      scheduler.urgent(() =>
        withChatModel(host, signal, async ({ chat }) => {
          const engine = await chat()
          signal.throwIfAborted()
          if (!engine) throw new AlcoveError('model-missing', 'There is no chat model to test. Install one first.')
          return models.measure(engine, signal)
        }),
      ),
    'models.warmUp': async ({ personaId }, { signal }) => {
      await (await models.embedder())?.embed([])
      await (await models.reranker())?.score('', [])
      await withChatModel(host, signal, async (held) => engineFor(await workspace(), held, personaId))
    },
    'models.reportCrash': ({ id }) => models.reportCrash(id),
    'models.useSoftwareGpu': ({ used }) => models.useSoftwareGpu(used),
    'models.remove': ({ id }) => models.remove(id),
    'models.importFolder': ({ files }, { signal }) => models.importFolder(files, { signal }),
  }
}
