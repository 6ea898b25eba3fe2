import { quantise, readFloats } from '../../../checkpoint/quantise.ts'
import type { Checkpoint } from '../../../checkpoint/safetensors.ts'
import type { Graph } from './graph.ts'
import { ELEMENT_TYPES } from './onnx-format.ts'
import type { Value } from './operators.ts'
import { RECIPES, type RecipeName } from './recipes.ts'

/** A checkpoint's layers as parts of a graph. Layers go by their PyTorch names, such as "model.norm". */
export interface Layers {
  graph: Graph
  has(layer: string): boolean
  /** A whole parameter, unquantised. */
  parameter(name: string): Promise<Value>
  embedding(layer: string, ids: Value): Promise<Value>
  /** Applies linear layers to one input. Every projection passes through here, with its name. */
  linear(input: Value): (layer: string) => Promise<Value>
}

export function createLayers(graph: Graph, checkpoint: Checkpoint, recipe: RecipeName): Layers {
  async function parameter(name: string): Promise<Value> {
    const matrix = checkpoint.matrix(name)
    const shape = matrix.rows > 1 ? [matrix.rows, matrix.columns] : [matrix.columns]
    return graph.weight(await readFloats(matrix, 'rows'), shape)
  }

  async function embedding(layer: string, ids: Value): Promise<Value> {
    if (recipe === 'float32') return graph.op('Gather', [await parameter(`${layer}.weight`), ids])
    const table = checkpoint.matrix(`${layer}.weight`)
    const { values, scales } = await quantise(table, 'rows')
    const rows = graph.op('Gather', [graph.weight(values, [table.rows, table.columns]), ids])
    const rowScales = graph.op('Gather', [graph.weight(scales, [table.rows, 1]), ids])
    return graph.op('Mul', [graph.op('Cast', [rows], { to: ELEMENT_TYPES.float32 }), rowScales])
  }

  function linear(input: Value): (layer: string) => Promise<Value> {
    const multiply = RECIPES[recipe](graph, input)
    return async (layer) => {
      const product = await multiply(checkpoint.matrix(`${layer}.weight`))
      return checkpoint.has(`${layer}.bias`) ? graph.op('Add', [product, await parameter(`${layer}.bias`)]) : product
    }
  }

  return { graph, has: (layer) => checkpoint.has(`${layer}.weight`), parameter, embedding, linear }
}
