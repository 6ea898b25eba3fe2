import { MessageCircleQuestion } from 'lucide-react'
import type { ReactNode } from 'react'
import { inProject } from '#shared/scope.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { ask } from '../chat/asking.ts'
import { newChat } from '../chat/new-chat.ts'
import { ErrorNote } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { closeSource, openChat } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import styles from './overview.module.css'

export function Questions({ document: { id, projectId } }: { document: DocumentRow }): ReactNode {
  const wanted = { scope: inProject(projectId), id }
  const { data: questions, error } = useQuery('overviews.questions', wanted, ['documents', 'models'])
  /** In a chat like the one in which the question was tried. */
  async function askInNewChat(text: string): Promise<void> {
    const chat = await client.call('chats.create', { projectId, private: newChat.get().private })
    openChat(chat.id)
    closeSource()
    await ask(chat.id, { text })
  }
  if (!questions) return error ? <ErrorNote error={error} /> : <Progress label="Trying questions that it can answer" />
  if (questions.length === 0)
    return <p className="muted">Alcove has no question to suggest for this file. Ask your own.</p>
  return (
    <ul className={styles.questions} aria-label="Questions that it answers">
      {questions.map((question) => (
        <li key={question}>
          <button type="button" onClick={() => askInNewChat(question).catch(toastError)}>
            <MessageCircleQuestion size={16} />
            <span dir="auto">{question}</span>
          </button>
        </li>
      ))}
    </ul>
  )
}
