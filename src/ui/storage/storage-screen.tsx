import type { ReactNode } from 'react'
import { Section } from '../design/layout.tsx'

export function StorageScreen(): ReactNode {
  return <Section title="Storage" />
}
