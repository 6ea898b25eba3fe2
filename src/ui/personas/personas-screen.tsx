import type { ReactNode } from 'react'
import { Screen } from '../design/layout.tsx'

export function PersonasScreen(): ReactNode {
  return <Screen title="Personas" />
}
