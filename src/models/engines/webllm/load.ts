import { MLCEngine } from '@mlc-ai/web-llm'
import { AlcoveError, toAlcoveError } from '#shared/errors.ts'
import { findModel } from '../../catalogue/catalogue.ts'
import { WEBLLM_MODELS } from '../../catalogue/webllm.ts'
import { fetchAppConfig } from '../../files/sources.ts'
import type { LlmMethods, LoadedChatModel, LoadProgress } from '../../worker-methods.ts'
import { adaptWebLlm } from './adapter.ts'
import { modelRecord } from './model-record.ts'

export async function loadWebLlm(
  { id, baseUrl, precision }: LlmMethods['load']['input'],
  emit: (progress: LoadProgress) => void,
): Promise<LoadedChatModel> {
  const model = findModel(WEBLLM_MODELS, id)
  const engine = new MLCEngine({
    appConfig: { model_list: [modelRecord(model, precision, await fetchAppConfig(baseUrl), baseUrl)] },
    logLevel: 'SILENT',
    // Its report tells the stage in words alone. A misreading changes only the label of the progress bar.
    initProgressCallback: ({ text, progress }) =>
      emit({ stage: /^(?:Fetching|Start to fetch)/.test(text) ? 'downloading' : 'loading', fraction: progress }),
  })
  await engine.reload(id).catch((cause: unknown) => {
    throw new AlcoveError('model-failed', `It could not be loaded (${toAlcoveError(cause).message}).`, { cause })
  })
  return adaptWebLlm(engine, model)
}
