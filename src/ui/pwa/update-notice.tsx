import type { ReactNode } from 'react'
import { pendingAnswers } from '../chat/asking.ts'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notes.tsx'
import { useStore } from '../state/store.ts'
import { installation } from './installation.ts'

export function UpdateNotice(): ReactNode {
  const { update } = useStore(installation)
  const answering = useStore(pendingAnswers).size > 0
  return (
    update &&
    !answering && (
      <Notice
        tone="accent"
        actions={
          <Button size="small" onClick={update}>
            Update and reload
          </Button>
        }
      >
        A new version of Alcove is ready.
      </Notice>
    )
  )
}
