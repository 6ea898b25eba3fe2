import type { ReactNode } from 'react'
import { Screen } from '../design/layout.tsx'

export function LibraryScreen(): ReactNode {
  return <Screen title="Library" />
}
