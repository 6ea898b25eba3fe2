import type { ReactNode } from 'react'

export function AddingFiles(): ReactNode {
  return null
}
