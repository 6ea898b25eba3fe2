import type { ReactNode } from 'react'
import { Section } from '../design/layout.tsx'

export function ModelsScreen(): ReactNode {
  return <Section title="Models" />
}
