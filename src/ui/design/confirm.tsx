import type { ReactNode } from 'react'
import { profileStore } from '../state/profile.ts'
import { useStore } from '../state/store.ts'
import { Dialog } from './dialog.tsx'

interface Question {
  title: string
  description?: ReactNode
  /** The verb on the button, such as "Delete". */
  action: string
  danger?: boolean
}

const asked = profileStore<(Question & { resolve: (agreed: boolean) => void }) | undefined>(undefined)

export function confirm(question: Question): Promise<boolean> {
  asked.get()?.resolve(false)
  return new Promise((resolve) => asked.set({ ...question, resolve }))
}

export function ConfirmHost(): ReactNode {
  const question = useStore(asked)
  if (!question) return null

  const answer = (agreed: boolean): void => {
    asked.set(undefined)
    question.resolve(agreed)
  }
  return (
    <Dialog
      title={question.title}
      description={question.description}
      onClose={() => answer(false)}
      action={{ label: question.action, danger: question.danger }}
      onSubmit={() => answer(true)}
    />
  )
}

export function confirmDeletion(name: string, description: string): Promise<boolean> {
  return confirm({ title: `Delete ${name}?`, description, action: 'Delete', danger: true })
}
