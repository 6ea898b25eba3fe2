import type { Tensor } from '@huggingface/transformers'
import type { SearchModel } from '../../catalogue/types.ts'
import type { EncoderNetwork } from '../../encoding/encoder.ts'
import type { Sequence } from '../../encoding/encoder-input.ts'
import { floatsOf, integerTensor } from './tensors.ts'
import type { Session } from './types.ts'

/** A BERT graph. A batch is padded to its longest sequence. */
export function onnxBert(session: Session, role: SearchModel['role'], batchTokens: number): EncoderNetwork {
  return {
    batchTokens,
    async read(batch): Promise<Float32Array[]> {
      const width = Math.max(...batch.map(({ ids }) => ids.length))
      const padded = (value: (sequence: Sequence, position: number) => number): Tensor =>
        integerTensor(
          batch.flatMap((sequence) => Array.from({ length: width }, (_, position) => value(sequence, position))),
          [batch.length, width],
        )
      const output = await session.run({
        input_ids: padded(({ ids }, position) => ids[position] ?? 0),
        attention_mask: padded(({ ids }, position) => Number(position < ids.length)),
        token_type_ids: padded(({ firstLength }, position) => Number(position >= firstLength)),
      })
      const values = await floatsOf(output(role === 'reranker' ? 'logits' : 'last_hidden_state'))
      const size = values.length / batch.length
      return batch.map(({ ids }, row) => {
        const unpadded = role === 'reranker' ? size : (size / width) * ids.length
        return values.subarray(row * size, row * size + unpadded)
      })
    },
  }
}
