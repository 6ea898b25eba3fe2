import { type Adapters, openAdapters } from './adapters.ts'
import { createTuningClient } from './in-worker/client.ts'
import { createTrainer, type Trainer } from './lora/trainer.ts'
import { createEdits, type Edits } from './rome/edits.ts'
import type { TuningOptions } from './types.ts'

export interface Tuning {
  adapters: Adapters
  trainer: Trainer
  edits: Edits
  close(): void
}

export function openTuning(options: TuningOptions): Tuning {
  const client = createTuningClient(options)
  const adapters = openAdapters(options.db, options.now)
  const trainer = createTrainer(client, adapters, options)
  return {
    adapters,
    trainer,
    edits: createEdits(client, adapters),
    close(): void {
      trainer.close()
      client.stop()
    },
  }
}
