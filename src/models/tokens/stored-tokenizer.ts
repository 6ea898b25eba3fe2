import { PreTrainedTokenizer } from '@huggingface/transformers'
import type { PinnedModel } from '../catalogue/types.ts'
import type { Disk } from '../files/disk.ts'
import { storedJson } from '../files/model-files.ts'

export async function storedTokenizer(disk: Disk, model: PinnedModel): Promise<PreTrainedTokenizer> {
  const json = (path: string): Promise<object> => storedJson(disk, model, path)
  return new PreTrainedTokenizer(await json('tokenizer.json'), await json('tokenizer_config.json'))
}
