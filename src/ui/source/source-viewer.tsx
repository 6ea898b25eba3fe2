import type { ReactNode } from 'react'
import type { Citation } from '#shared/answer.ts'

export function SourceViewer(_props: {
  citation: Citation
  onClose: () => void
  onSelect: (selection: Citation) => void
}): ReactNode {
  return null
}
