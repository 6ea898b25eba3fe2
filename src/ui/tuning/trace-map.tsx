import type { ReactNode } from 'react'
import type { CausalTrace } from '#tuning/rome/causal-trace.ts'
import { formatShare } from '../design/format.ts'
import styles from './tuning.module.css'

export function TraceMap({ trace: { answer, clean, blurred, layers, tokens } }: { trace: CausalTrace }): ReactNode {
  const top = Math.max(clean, ...tokens.flatMap(({ chances }) => chances))
  const shade = (chance: number): string => `color-mix(in oklab, var(--accent) ${(100 * chance) / top}%, var(--sunken))`
  return (
    <table className={styles.heatMap} ref={(table) => table?.scrollIntoView({ block: 'nearest' })}>
      <caption className="muted">
        The model goes on with “{answer.trim()}” at {formatShare(clean)}, and at {formatShare(blurred)} when the subject
        is blurred. The stronger a cell’s colour, the more of that comes back when the token is restored at that layer.
      </caption>
      <thead>
        <tr>
          <th scope="col">Layer</th>
          {layers.map((layer) => (
            <th key={layer} scope="col">
              {layer}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...tokens.entries()].map(([position, { text, inSubject, chances }]) => (
          <tr key={position}>
            <th scope="row">{inSubject ? <strong>{text}</strong> : text}</th>
            {chances.map((chance, at) => (
              <td key={layers[at]} title={formatShare(chance)} style={{ background: shade(chance) }}>
                <span className="visually-hidden">{formatShare(chance)}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
