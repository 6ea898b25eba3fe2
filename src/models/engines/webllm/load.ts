import { MLCEngine } from '@mlc-ai/web-llm'
import { findModel } from '../../catalogue/catalogue.ts'
import { WEBLLM_MODELS } from '../../catalogue/webllm.ts'
import { fetchAppConfig } from '../../files/network.ts'
import type { LlmMethods, LoadedChatModel, LoadProgress } from '../../worker-methods.ts'
import { adaptWebLlm } from './adapter.ts'
import { failure } from './failure.ts'
import { modelRecord } from './model-record.ts'

export async function loadWebLlm(
  { id, baseUrl, precision }: LlmMethods['load']['input'],
  emit: (progress: LoadProgress) => void,
): Promise<LoadedChatModel> {
  const model = findModel(WEBLLM_MODELS, id)
  const engine = new MLCEngine({
    appConfig: { model_list: [modelRecord(model, precision, await fetchAppConfig(baseUrl), baseUrl)] },
    logLevel: 'SILENT',
    initProgressCallback: ({ progress }) => emit({ stage: 'loading', fraction: progress }),
  })
  await engine.reload(id).catch(failure('It could not be loaded'))
  return adaptWebLlm(engine, model)
}
