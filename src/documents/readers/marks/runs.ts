import { runsOf } from '../statistics.ts'
import { lowered, raised } from './scripts.ts'
import { strike } from './struck.ts'
import { inSymbolFont } from './symbols.ts'

/** The formatting that changes what text means. Each reader finds it in its own format, and `writeRuns` spells it. */
export interface Look {
  struck?: boolean
  shift?: 'raised' | 'lowered'
  font?: string
}

export interface Run extends Look {
  text: string
}

/** Plain text that says what the runs show: "10⁶", "25 μg", and struck words set apart for the content builder. */
export function writeRuns(runs: Run[]): string {
  // Editors cut text into runs anywhere, even between the "−" and the "3" of an exponent.
  const stretches = runsOf(
    runs.filter(({ text }) => text),
    (run, last) => run.shift === last.shift && !run.struck === !last.struck,
  )
  const written = stretches.map((stretch) => {
    const { shift, struck }: Look = stretch[0] ?? {}
    const plain = stretch.map(({ text, font }) => inSymbolFont(text, font)).join('')
    const text = shift ? plain.replace(/\S(?:.*\S)?/g, shift === 'raised' ? raised : lowered) : plain
    return struck ? strike(text) : text
  })
  return written.join('')
}
