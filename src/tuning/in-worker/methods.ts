import type { Device } from '#models/engines/onnx/types.ts'
import type { LowRankUpdate } from '#shared/adapter.ts'
import type { Method } from '#shared/workers/protocol.ts'
import type { Curriculum, Fact, TokenSequence } from '#storage/tables/adapters.ts'
import type { Gradient } from '../lora/gradient.ts'
import type { Sample } from '../lora/samples.ts'
import type { CausalTrace } from '../rome/causal-trace.ts'

export interface OnModel {
  modelId: string
  device: Device
}

/** The tuning worker only computes. It keeps nothing that matters, so it can be replaced between any two calls. */
export interface TuningWorkerMethods {
  prepare: Method<
    { modelId: string; name: string; samples: Sample[] },
    { curriculum: Curriculum; updates: LowRankUpdate[] }
  >
  gradient: Method<OnModel & { batch: TokenSequence[]; updates: LowRankUpdate[] }, Gradient>
  /** These two report the share that is done. */
  trace: Method<OnModel & Omit<Fact, 'ending'>, CausalTrace, number>
  edit: Method<OnModel & Fact, LowRankUpdate, number>
}
