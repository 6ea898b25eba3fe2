import type { ReactNode } from 'react'

export function DocumentPicker(_props: {
  value: string[] | undefined
  projectId?: string
  onChange: (documentIds: string[] | undefined) => void
}): ReactNode {
  return null
}
