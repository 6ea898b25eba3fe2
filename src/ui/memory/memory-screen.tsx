import type { ReactNode } from 'react'
import { Screen } from '../design/layout.tsx'

export function MemoryScreen(): ReactNode {
  return <Screen title="Memory" />
}
