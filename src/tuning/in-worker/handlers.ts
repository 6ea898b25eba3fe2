import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { BUILT_CHAT_MODELS, findModel } from '#models/catalogue/catalogue.ts'
import type { Device } from '#models/engines/onnx/types.ts'
import { architectureOf } from '#models/files/architecture.ts'
import type { Disk } from '#models/files/disk.ts'
import { readModelFile } from '#models/files/model-files.ts'
import { storedTokenizer } from '#models/tokens/stored-tokenizer.ts'
import { createQueue } from '#shared/queue.ts'
import type { Handlers } from '#shared/workers/protocol.ts'
import { type BaseModel, baseModel, type Runtime } from '../graph/program.ts'
import { curriculumOf } from '../lora/curriculum.ts'
import { initialUpdates, openGradients } from '../lora/gradient.ts'
import { openTracer } from '../rome/causal-trace.ts'
import { openEditor } from '../rome/editor.ts'
import { storedWhitening } from '../rome/whitening.ts'
import type { OnModel, TuningWorkerMethods } from './methods.ts'

export function tuningHandlers(disk: Disk, runtimeFor: (device: Device) => Runtime): Handlers<TuningWorkerMethods> {
  const inTurn = createQueue()
  const tokenizerOf = (modelId: string): Promise<PreTrainedTokenizer> =>
    storedTokenizer(disk, findModel(BUILT_CHAT_MODELS, modelId))
  let held: { key: string; release(): Promise<void> } | undefined

  /** Each tool holds a whole model, so the last one is released before another is opened. */
  function holder<Tool extends { release(): Promise<void> }>(
    name: string,
    open: (base: BaseModel, modelId: string) => Promise<Tool>,
  ): (on: OnModel) => Promise<Tool> {
    let tool: Tool | undefined
    return async ({ modelId, device }) => {
      const key = `${name} ${modelId}`
      if (tool && held?.key === key) return tool
      await held?.release()
      held = undefined
      const model = findModel(BUILT_CHAT_MODELS, modelId)
      const safetensors = await readModelFile(disk, model, model.weights.path)
      tool = await open(baseModel(await architectureOf(disk, modelId), safetensors, runtimeFor(device)), modelId)
      held = { key, release: tool.release }
      return tool
    }
  }

  const gradients = holder('gradients', openGradients)
  const tracer = holder('tracer', async (base, modelId) => openTracer(base, await tokenizerOf(modelId)))
  const editor = holder('editor', async (base, modelId) =>
    openEditor(base, await tokenizerOf(modelId), storedWhitening(disk, findModel(BUILT_CHAT_MODELS, modelId))),
  )

  return {
    prepare: async ({ modelId, name, samples }) => ({
      curriculum: curriculumOf(await tokenizerOf(modelId), name, samples),
      updates: initialUpdates(await architectureOf(disk, modelId)),
    }),
    gradient: ({ batch, updates, ...on }) => inTurn(async () => (await gradients(on)).of(batch, updates)),
    trace: (input, { emit }) => inTurn(async () => (await tracer(input)).trace(input, emit)),
    edit: (input, { emit }) => inTurn(async () => (await editor(input)).edit(input, emit)),
  }
}
