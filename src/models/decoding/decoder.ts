import type { Adapter, LowRankUpdate } from '#shared/adapter.ts'
import { hearMessages } from '../engines/hear-messages.ts'
import { lossOf } from './sampling.ts'

/** A language model that remembers the last tokens it read, and reads only what differs from them. */
export interface Decoder {
  /** The logits of the token that follows `tokens`, or undefined if the signal stopped the reading first. */
  nextLogits(tokens: number[], signal: AbortSignal): Promise<Float32Array | undefined>
  /** The negative log-likelihood of each token of `ending`. Endings of one token cost nothing after the first. */
  losses(start: number[], ending: number[], signal: AbortSignal): Promise<number[]>
  /** Holds until the next call. */
  adapt(adapter: Adapter | undefined): void
}

/** All that an engine has to supply: a forward pass, which keeps the keys and values of what it reads. */
export interface Network {
  /** The most tokens in one pass. A stop is heard between passes. */
  pieceTokens: number
  /** Reads `piece` in place of all that it holds from `position` on. Gives the logits after its last `wanted` tokens. */
  read(piece: number[], position: number, wanted: number): Promise<Float32Array[]>
  adapt(updates: LowRankUpdate[]): void
}

export function createDecoder(network: Network): Decoder {
  let known: number[] = []
  /** What follows `known`, if that was wanted. */
  let latest: Float32Array | undefined
  let adapterId: string | undefined

  /** Visits the logits after each of the last `wanted` tokens, unless the signal stops it first. */
  async function read(
    tokens: number[],
    wanted: number,
    signal: AbortSignal,
    visit: (logits: Float32Array) => void,
  ): Promise<void> {
    const firstWanted = tokens.length - wanted
    const shared = commonPrefixLength(known, tokens)
    const resumed = shared === known.length && shared === firstWanted + 1 ? latest : undefined
    if (resumed) visit(resumed)
    for (let at = resumed ? shared : Math.min(shared, firstWanted); at < tokens.length; at += network.pieceTokens) {
      await hearMessages()
      if (signal.aborted) return
      const end = Math.min(at + network.pieceTokens, tokens.length)
      const logits = await network.read(tokens.slice(at, end), at, Math.max(0, end - Math.max(at, firstWanted)))
      known = tokens.slice(0, end)
      latest = logits.at(-1)
      logits.forEach(visit)
    }
  }

  return {
    async nextLogits(tokens, signal): Promise<Float32Array | undefined> {
      let next: Float32Array | undefined
      await read(tokens, 1, signal, (logits) => {
        next = logits
      })
      return next
    },
    async losses(start, ending, signal): Promise<number[]> {
      const losses: number[] = []
      await read([...start, ...ending.slice(0, -1)], ending.length, signal, (logits) => {
        losses.push(lossOf(logits, ending[losses.length] ?? 0))
      })
      signal.throwIfAborted()
      return losses
    },
    adapt(adapter): void {
      if (adapter?.id === adapterId) return
      network.adapt(adapter?.updates ?? [])
      adapterId = adapter?.id
      known = []
      latest = undefined
    },
  }
}

function commonPrefixLength(left: number[], right: number[]): number {
  const difference = left.findIndex((token, index) => token !== right[index])
  return difference === -1 ? left.length : difference
}
