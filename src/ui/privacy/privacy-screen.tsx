import type { ReactNode } from 'react'
import { Section } from '../design/layout.tsx'

export function PrivacyScreen(): ReactNode {
  return <Section title="Privacy" />
}
