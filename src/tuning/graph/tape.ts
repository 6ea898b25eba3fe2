import type { Graph } from '#models/engines/onnx/builder/graph.ts'
import type { Value } from '#models/engines/onnx/builder/operators.ts'

/** An operation's input, and how to get its gradient from that of the output. */
type Edge = [input: Value, pullBack: (gradient: Value) => Value]

/** Reverse-mode differentiation of a graph under construction. The gradients become nodes of the same graph. */
export interface Tape {
  graph: Graph
  /** Marks a value whose gradient will be asked for. Only what depends on one is differentiated. */
  watch(value: Value): Value
  record(output: Value, ...edges: Edge[]): Value
  /** Gives a look-up of the gradients of Σ weights · output. */
  backward(output: Value, weights: Value): (watched: Value) => Value
}

export function createTape(graph: Graph): Tape {
  const steps = new Map<Value, Edge[]>()
  return {
    graph,
    watch(value): Value {
      steps.set(value, [])
      return value
    },
    record(output, ...edges): Value {
      const live = edges.filter(([input]) => steps.has(input))
      if (live.length > 0) steps.set(output, live)
      return output
    },
    backward(output, weights): (watched: Value) => Value {
      const gradients = new Map([[output, weights]])
      for (const [value, edges] of [...steps].reverse()) {
        const gradient = gradients.get(value)
        if (!gradient) continue
        for (const [input, pullBack] of edges) {
          const [soFar, part] = [gradients.get(input), pullBack(gradient)]
          gradients.set(input, soFar ? graph.op('Add', [soFar, part]) : part)
        }
      }
      return (watched) => {
        const gradient = gradients.get(watched)
        if (!gradient) throw new RangeError(`The output does not depend on ${watched.name}.`)
        return gradient
      }
    },
  }
}
