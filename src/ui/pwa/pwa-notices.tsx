import type { ReactNode } from 'react'

export function PwaNotices(): ReactNode {
  return null
}
