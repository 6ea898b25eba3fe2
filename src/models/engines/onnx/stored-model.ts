import type { PinnedModel } from '../../catalogue/types.ts'
import { builtGraph } from '../../files/built-graphs.ts'
import type { Disk } from '../../files/disk.ts'
import { readModelFile, storedJson } from '../../files/model-files.ts'
import type { LoadOptions } from '../../worker-methods.ts'
import { byPercent } from '../progress.ts'
import { BUILDER_VERSION, convertCheckpoint } from './builder/convert.ts'
import { WEIGHTS_PATH } from './builder/onnx-format.ts'
import type { RecipeName } from './builder/recipes.ts'
import type { Device, OnnxModel } from './types.ts'

const GRAPH_PATH = 'model.onnx'

function recipeFor(family: PinnedModel['family'], device: Device): RecipeName {
  if (device === 'webgpu') return 'blockwise-int8'
  return family === 'llama' ? 'rotated-int8' : 'int8'
}

/** A downloaded model as ONNX. A checkpoint is converted the first time, and its graph is kept. */
export async function storedOnnx(
  disk: Disk,
  model: PinnedModel,
  device: Device,
  { signal, emit }: LoadOptions,
): Promise<OnnxModel> {
  const config = await storedJson(disk, model, 'config.json')
  const source = await readModelFile(disk, model, model.weights.path)
  if (model.format === 'onnx') return { name: model.name, config, graph: source }

  const onProgress = byPercent('preparing', emit)
  const spec = { model, variant: device, builderVersion: BUILDER_VERSION, names: [GRAPH_PATH, WEIGHTS_PATH] }
  const files = await builtGraph(disk, spec, async (append) => {
    const recipe = recipeFor(model.family, device)
    const writeWeights = (bytes: Uint8Array): void => append(WEIGHTS_PATH, bytes)
    append(
      GRAPH_PATH,
      await convertCheckpoint({ config, safetensors: source, recipe, writeWeights, signal, onProgress }),
    )
  })
  signal.throwIfAborted()
  return { name: model.name, config, graph: files.get(GRAPH_PATH) ?? new Blob(), weights: files.get(WEIGHTS_PATH) }
}
