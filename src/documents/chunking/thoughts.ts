import type { Block } from '#shared/document-content.ts'
import type { Piece } from './pieces.ts'

const ANNOUNCES = /[:：?？]\s*$/
/** How an exception opens, in English, German, French, Spanish, Chinese and Japanese. */
export const QUALIFIES =
  /^[\s(*]*(?:(?:however|but|except(?:ions?)?|unless|notwithstanding|provided that|note|(?:this|these|that|it) (?:\p{L}+ ){0,2}(?:do(?:es)? not|don't|doesn't|excludes?|only appl(?:y|ies))|jedoch|ausgenommen|ausnahmen?|dies gilt nicht|toutefois|cependant|sauf|sin embargo|excepto|salvo)(?!\p{L})|但|然而|除非|ただし|しかし)/iu

/**
 * Groups the blocks that would mislead if quoted apart: a lead-in with its list or table, a question with its
 * answer, a rule with the exception after it. A block of `fullWeight` or more is an argument of its own.
 */
export function thoughtsOf(pieces: Piece[], fullWeight: number): Piece[][] {
  const thoughts: Piece[][] = []
  for (const piece of pieces) {
    const thought = thoughts.at(-1)
    const last = thought?.at(-1)
    if (thought && last && continues(last, piece, fullWeight)) thought.push(piece)
    else thoughts.push([piece])
  }
  return thoughts
}

function continues(last: Piece, next: Piece, fullWeight: number): boolean {
  const announced = isProse(last.block) && ANNOUNCES.test(last.block.text.slice(-8))
  switch (next.block.kind) {
    case 'list-item':
      return isProse(last.block) || last.block.kind === 'list-item'
    case 'row':
      return announced || (last.block.kind === 'row' && last.block.table === next.block.table)
    case 'code':
      return announced
    default: {
      if (isProse(last.block) && Math.min(last.weight, next.weight) >= fullWeight) return false
      return announced || QUALIFIES.test(next.block.text.slice(0, 80))
    }
  }
}

export function isProse({ kind }: Block): boolean {
  return kind === 'paragraph' || kind === 'heading'
}
