import type { LlamaConfig } from '#models/checkpoint/llama-config.ts'
import { readFloats } from '#models/checkpoint/quantise.ts'
import type { Checkpoint } from '#models/checkpoint/safetensors.ts'
import type { Value } from '#models/engines/onnx/builder/operators.ts'
import { type Projection, projectionName } from '#shared/adapter.ts'
import { createAttention } from './attention.ts'
import { add, crossEntropy, linear, mixRows, multiply, normalise, silu } from './operations.ts'
import type { Tape } from './tape.ts'

/** What to add to a projection's output, given its input. */
export type Addition = (projection: Projection, input: Value) => Value | undefined

/** The parts of a Llama model in float32, on a tape. Hidden states are [tokens, width]; `pack` makes the inputs. */
export interface DifferentiableLlama {
  tape: Tape
  embed(): Promise<Value>
  layer(index: number, hidden: Value, addition?: Addition): Promise<Value>
  /** For the selected tokens alone, since the output matrix is the largest. */
  logits(hidden: Value): Promise<Value>
  /** Makes the tokens' losses an output, and gives a look-up of the gradients of their mean. */
  differentiateLoss(hidden: Value): Promise<(watched: Value) => Value>
}

export function differentiableLlama(tape: Tape, checkpoint: Checkpoint, config: LlamaConfig): DifferentiableLlama {
  const { graph } = tape
  const attend = createAttention(tape, config)
  const written = new Map<string, Value>()

  async function weights(layer: string): Promise<Value> {
    const matrix = checkpoint.matrix(`${layer}.weight`)
    const value = written.get(layer) ?? graph.weight(await readFloats(matrix, 'rows'), [matrix.rows, matrix.columns])
    written.set(layer, value)
    return value
  }

  const normalised = async (layer: string, input: Value): Promise<Value> =>
    multiply(tape, normalise(tape, input, config.rms_norm_eps), await weights(layer))

  async function layer(index: number, hidden: Value, addition?: Addition): Promise<Value> {
    async function project(projection: Projection, input: Value): Promise<Value> {
      const output = linear(tape, input, await weights(projectionName(index, projection)))
      const added = addition?.(projection, input)
      return added ? add(tape, output, added) : output
    }
    const first = await normalised(`model.layers.${index}.input_layernorm`, hidden)
    const context = attend(
      await project('q_proj', first),
      await project('k_proj', first),
      await project('v_proj', first),
    )
    const attended = add(tape, hidden, await project('o_proj', context))
    const second = await normalised(`model.layers.${index}.post_attention_layernorm`, attended)
    const wide = multiply(tape, silu(tape, await project('gate_proj', second)), await project('up_proj', second))
    return add(tape, attended, await project('down_proj', wide))
  }

  async function logits(hidden: Value): Promise<Value> {
    const selected = mixRows(tape, graph.input('selection', 'float32', ['selected', 'tokens']), hidden)
    const table = await weights(checkpoint.has('lm_head.weight') ? 'lm_head' : 'model.embed_tokens')
    return linear(tape, await normalised('model.norm', selected), table)
  }

  return {
    tape,
    layer,
    logits,
    embed: async () =>
      graph.op('Gather', [await weights('model.embed_tokens'), graph.input('ids', 'int32', ['tokens'])]),
    async differentiateLoss(hidden): Promise<(watched: Value) => Value> {
      const column = ['selected', 1]
      const losses = crossEntropy(
        tape,
        await logits(hidden),
        graph.input('targets', 'int32', column),
        config.vocab_size,
      )
      graph.output('losses', losses, column)
      return tape.backward(losses, graph.input('shares', 'float32', column))
    },
  }
}
