import type { ReactNode } from 'react'

export function StorageNotices(): ReactNode {
  return null
}
