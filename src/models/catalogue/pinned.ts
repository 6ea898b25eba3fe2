import type { PinnedChatModel, PinnedFile, PinnedModel, SearchModel } from './types.ts'

type Row = [path: string, bytes: number, sha256: string]

function pin(revision: string, weights: Row, others: Row[]): Pick<PinnedModel, 'revision' | 'weights' | 'files'> {
  const file = ([path, bytes, sha256]: Row): PinnedFile => ({ path, bytes, sha256 })
  return { revision, weights: file(weights), files: [...others, weights].map(file) }
}

export const ENGLISH_EMBEDDER: SearchModel = {
  id: 'Xenova/all-MiniLM-L6-v2',
  name: 'MiniLM English',
  role: 'embedder',
  family: 'bert',
  format: 'onnx',
  licence: 'Apache-2.0',
  languages: ['en'],
  maxTokens: 256,
  ...pin(
    '751bff37182d3f1213fa05d7196b954e230abad9',
    ['onnx/model_quantized.onnx', 22_972_370, 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1'],
    [
      ['config.json', 650, '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7'],
      ['tokenizer.json', 711_661, 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0'],
      ['tokenizer_config.json', 366, '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3'],
    ],
  ),
}

export const MULTILINGUAL_EMBEDDER: SearchModel = {
  id: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  name: 'MiniLM Multilingual',
  role: 'embedder',
  family: 'bert',
  format: 'safetensors',
  licence: 'Apache-2.0',
  languages: [
    ...'ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko'.split(' '),
    ...'ku lt lv mk mn mr ms my nb nl pl pt ro ru sk sl sq sr sv th tr uk ur vi zh'.split(' '),
  ],
  maxTokens: 256,
  ...pin(
    'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    ['model.safetensors', 470_641_600, 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b'],
    [
      ['config.json', 645, '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e'],
      ['tokenizer.json', 9_081_518, '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8'],
      ['tokenizer_config.json', 526, '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b'],
    ],
  ),
}

export const RERANKER: SearchModel = {
  id: 'cross-encoder/ms-marco-MiniLM-L6-v2',
  name: 'MiniLM Reranker',
  role: 'reranker',
  family: 'bert',
  format: 'safetensors',
  licence: 'Apache-2.0',
  languages: ['en'],
  maxTokens: 512,
  ...pin(
    '233902d25c440f23af6f7d6e94d2946bac0bee0a',
    ['model.safetensors', 90_870_598, '821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae'],
    [
      ['config.json', 794, '380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc'],
      ['tokenizer.json', 711_396, 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66'],
      ['tokenizer_config.json', 1_330, 'a5c2e5a7b1a29a0702cd28c08a399b5ecc110c263009d17f7e3b415f25905fd8'],
    ],
  ),
}

const SMOLLM: Omit<PinnedChatModel, 'id' | 'name' | keyof ReturnType<typeof pin>> = {
  role: 'chat',
  family: 'llama',
  format: 'safetensors',
  licence: 'Apache-2.0',
  languages: ['en'],
  kind: 'small',
  contextTokens: 2048,
}

const SMOLLM_FILES: Row[] = [
  ['generation_config.json', 132, '87b916edaaab66b3899b9d0dd0752727dff6666686da0504d89ae0a6e055a013'],
  ['tokenizer.json', 2_104_556, '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c'],
  ['tokenizer_config.json', 3_764, '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df'],
]

export const SMOLLM_1_7B: PinnedChatModel = {
  id: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
  name: 'SmolLM2 1.7B',
  ...SMOLLM,
  kind: 'large',
  contextTokens: 4096,
  ...pin(
    '31b70e2e869a7173562077fd711b654946d38674',
    ['model.safetensors', 3_422_777_952, 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8'],
    [['config.json', 908, '994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea'], ...SMOLLM_FILES],
  ),
}

export const SMOLLM_360M: PinnedChatModel = {
  id: 'HuggingFaceTB/SmolLM2-360M-Instruct',
  name: 'SmolLM2 360M',
  ...SMOLLM,
  ...pin(
    'a10cc1512eabd3dde888204e902eca88bddb4951',
    ['model.safetensors', 723_674_912, 'e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e'],
    [['config.json', 846, '224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee'], ...SMOLLM_FILES],
  ),
}

export const SMOLLM_135M: PinnedChatModel = {
  id: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  name: 'SmolLM2 135M',
  ...SMOLLM,
  ...pin(
    '12fd25f77366fa6b3b4b768ec3050bf629380bac',
    ['model.safetensors', 269_060_552, '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c'],
    [['config.json', 861, '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a'], ...SMOLLM_FILES],
  ),
}
