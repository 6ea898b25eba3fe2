import { EyeOff } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notes.tsx'
import { profileStore } from '../state/profile.ts'
import { useStore } from '../state/store.ts'
import { changeNewChat } from './new-chat.ts'

const afterPrivate = profileStore(false)

/** Says whether a new chat will be private: when it will be, and when the chat before it was and this one is not. */
export function PrivateNotice({ isNew, isPrivate }: { isNew: boolean; isPrivate: boolean | undefined }): ReactNode {
  const lastWasPrivate = useStore(afterPrivate)
  useEffect(() => {
    if (!isNew && isPrivate !== undefined) afterPrivate.set(isPrivate)
  }, [isNew, isPrivate])
  if (!isNew) return null
  if (isPrivate)
    return <Notice icon={EyeOff}>This chat is private. It is not stored or remembered, and ends with the tab.</Notice>
  const again = (
    <Button size="small" onClick={() => changeNewChat({ private: true })}>
      Don’t store it either
    </Button>
  )
  return lastWasPrivate && <Notice actions={again}>This new chat is not private.</Notice>
}
