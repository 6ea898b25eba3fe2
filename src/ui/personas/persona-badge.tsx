import type { ReactNode } from 'react'

export function PersonaBadge(_props: { personaId: string; place: 'header' | 'reply' }): ReactNode {
  return null
}
