import type { ReactNode } from 'react'

export function ExportButton(): ReactNode {
  return null
}
