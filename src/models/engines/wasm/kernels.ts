/** A place in the engine's memory. Rows are float32, a token after another, unless a kernel says otherwise. */
export type Address = number

export type Cache = [cache: Address, capacity: number, heads: number, sharedHeads: number, headSize: number]
type Product = [matrix: Address, inputs: number, outputs: number, tiles: Address, tokens: number, out: Address]

/** The kernels that threads share, by what they take after their range of items. An item is a token, unless stated. */
export interface Jobs {
  add: [rows: Address, width: number, out: Address]
  addToEach: [row: Address, width: number, out: Address]
  /** The layer norm, in place. `gains` are followed by biases. */
  standardise: [rows: Address, width: number, gains: Address, epsilon: number]
  gelu: [rows: Address, width: number, out: Address]
  /** The root-mean-square norm. */
  normalise: [rows: Address, width: number, gains: Address, epsilon: number, out: Address]
  /** Each row has `width` gates and then as many values. Gives SiLU of each gate, times its value. */
  gate: [rows: Address, width: number, out: Address]
  /** Rotary positions for the first `heads` of each row. `turns` has a head's cosines, then its sines, for each token. */
  turn: [rows: Address, width: number, heads: number, headSize: number, turns: Address]
  quantise: [rows: Address, inputs: number, tiles: Address]
  /** The same for what `quantise` rounds away. */
  quantiseRest: [rows: Address, inputs: number, tiles: Address]
  /** An item is a band of the matrix. `out` needs room for whole tiles of tokens. */
  multiplyWide: Product
  multiplyNarrow: Product
  multiplyOne: [matrix: Address, inputs: number, tiles: Address, out: Address]
  /** For each rank, `factors` has a row of A and then a column of B. The rows of `out` are `outWidth` long. */
  addLowRank: [
    factors: Address,
    rank: number,
    rows: Address,
    inputs: number,
    out: Address,
    outputs: number,
    outWidth: number,
  ]
  /** An item is a shared head. Each row has a token's queries, keys and values. */
  remember: [rows: Address, tokens: number, position: number, ...Cache]
  /** An item is one head of one token. The first token sees `firstSees` positions, and each next one `nextSees` more. */
  attend: [rows: Address, tokens: number, firstSees: number, nextSees: number, ...Cache, out: Address]
}

export type Kernels = { [Name in keyof Jobs]: (from: number, to: number, ...args: Jobs[Name]) => void } & {
  useScratch(address: Address): void
  /** Stores a row of float32 weights as one output channel of a matrix. */
  packRow(row: Address, inputs: number, matrix: Address, channel: number): void
  lacksWideDot(outOfRange: number): number
  matrixBands(outputs: number): number
  matrixBytes(inputs: number, outputs: number): number
  quantisedBytes(inputs: number, tokens: number): number
  cacheBytes(heads: number, headSize: number, capacity: number): number
}

/** One thread's kernels. */
export async function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  scratch: Address,
): Promise<Kernels> {
  const kernels = (await WebAssembly.instantiate(module, { env: { memory } })).exports as Kernels
  kernels.useScratch(scratch)
  return kernels
}
