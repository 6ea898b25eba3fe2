import { Copy, Download, Pencil } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { blanksIn, draftAsText } from '#shared/text/draft-text.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { Button } from '../design/button.tsx'
import { TextArea } from '../design/fields.tsx'
import { saveBlob } from '../design/files.ts'
import { Row } from '../design/layout.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { ask } from './asking.ts'
import styles from './draft.module.css'

const CHANGES = ['Shorter', 'More formal']
const LEAST_ROWS = 8

interface DraftProps {
  message: MessageRow
  /** A change is a new message, so only the chat's last reply offers one. */
  mayChange: boolean
  /** The draft as it is read. */
  children: ReactNode
}

/** A stored draft, with what can be done to it. Any other answer is left as it is. */
export function DraftTools({ message, mayChange, children }: DraftProps): ReactNode {
  const [isEditing, setEditing] = useState(false)
  if (!message.answer?.draft) return children
  const text = draftAsText(message.text)
  const blanks = blanksIn(text).length
  const left = blanks === 0 ? '' : blanks === 1 ? '1 blank to fill in' : `${blanks} blanks to fill in`
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(() => toast(left ? `Copied, with ${left}` : 'Copied'), toastError)
  const download = (): void => saveBlob(new Blob([`${text}\n`], { type: 'text/plain;charset=utf-8' }), 'Draft.txt')
  return (
    <figure className={styles.draft} aria-label="Draft">
      {isEditing ? (
        <Editor message={message} initial={text} onClose={() => setEditing(false)} />
      ) : (
        <>
          {children}
          <Row>
            <Button size="small" icon={Pencil} onClick={() => setEditing(true)}>
              Edit
            </Button>
            <Button size="small" icon={Copy} onClick={copy}>
              Copy text
            </Button>
            <Button size="small" icon={Download} onClick={download}>
              Download
            </Button>
            {mayChange &&
              CHANGES.map((change) => (
                <Button
                  key={change}
                  size="small"
                  variant="ghost"
                  onClick={() => ask(message.chatId, { text: change }).catch(toastError)}
                >
                  {change}
                </Button>
              ))}
            {left && <span className={styles.left}>{left}</span>}
          </Row>
        </>
      )}
    </figure>
  )
}

function Editor({ message, initial, onClose }: { message: MessageRow; initial: string; onClose(): void }): ReactNode {
  const [text, setText] = useState(initial)
  const save = useAction(() =>
    client.call('chats.editDraft', { chatId: message.chatId, messageId: message.id, text }).then(onClose),
  )
  const rows = text.split('\n').reduce((sum, line) => sum + 1 + Math.floor(line.length / 70), 1)
  return (
    <>
      <TextArea
        label="Your draft"
        hideLabel
        autoFocus
        rows={Math.max(LEAST_ROWS, rows)}
        value={text}
        onChange={setText}
      />
      <ErrorNote error={save.error} />
      <Row>
        <Button size="small" variant="primary" pending={save.pending} onClick={() => save.run()}>
          Save
        </Button>
        <Button size="small" onClick={onClose}>
          Cancel
        </Button>
      </Row>
    </>
  )
}
