import { ArrowUp, Paperclip, Quote, Square, X } from 'lucide-react'
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { describePlace } from '#shared/place.ts'
import { IconButton } from '../design/button.tsx'
import { pickFiles } from '../design/files.ts'
import { Notice } from '../design/notes.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { addFilesHere } from '../library/add-files.ts'
import { client } from '../state/client.ts'
import { useStore } from '../state/store.ts'
import { type Request, selectedSource } from './asking.ts'
import styles from './chat.module.css'
import { setDraft, useDraft } from './drafts.ts'

interface ComposerProps {
  /** The chat whose unsent text it shows. */
  draftKey: string
  /** Undefined while the chat loads. */
  isPrivate: boolean | undefined
  personaId?: string
  /** Given while an answer is being written. */
  onStop?: () => void
  onSend(request: Request & { text: string }): void
  children: ReactNode
}

/** A pasted name or number is part of the user's own sentence. */
const SHORTEST_PASTE_WORDS = 4

/** Safari sends the Enter that ends a composition after the composition has ended, with this code. */
const IME_KEY_CODE = 229

export function Composer({ draftKey, isPrivate, personaId, onStop, onSend, children }: ComposerProps): ReactNode {
  const text = useDraft(draftKey, isPrivate)
  const [pasted, setPasted] = useState<string[]>([])
  const [ownNotes, setOwnNotes] = useState(false)
  const selection = useStore(selectedSource)
  const box = useRef<HTMLTextAreaElement>(null)
  const stillPasted = pasted.filter((part) => text.includes(part))

  useEffect(() => {
    if (draftKey && matchMedia('(pointer: fine)').matches) box.current?.focus()
  }, [draftKey])

  useEffect(() => {
    if (selection) box.current?.focus()
  }, [selection])

  function write(next: string): void {
    // Whatever fails to load now fails again, and is reported, when the question is asked.
    if (!text && next) client.call('models.warmUp', { personaId }).catch(() => {})
    setDraft(draftKey, next)
  }

  function send(): void {
    if (!text.trim() || onStop) return
    write('')
    setOwnNotes(false)
    selectedSource.set(undefined)
    onSend({ text, selection, pasted: ownNotes ? undefined : stillPasted })
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE)
      return
    event.preventDefault()
    send()
  }

  function onPaste({ clipboardData }: ClipboardEvent): void {
    const part = clipboardData.getData('text/plain').replaceAll('\r\n', '\n').trim()
    if (part.split(/\s+/).length >= SHORTEST_PASTE_WORDS) setPasted([...stillPasted, part])
  }

  return (
    <div className={styles.composer}>
      {selection && (
        <div className={styles.extra}>
          <Notice
            icon={Quote}
            actions={
              <IconButton
                icon={X}
                size="small"
                label="Drop the selection"
                onClick={() => selectedSource.set(undefined)}
              />
            }
          >
            <p className="truncate">
              {describePlace(selection)}: {selection.quote}
            </p>
          </Notice>
        </div>
      )}
      <textarea
        ref={box}
        aria-label="Message"
        placeholder="Ask anything, or tell Alcove something to remember"
        dir="auto"
        rows={1}
        value={text}
        onChange={(event) => write(event.target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {stillPasted.length > 0 && (
        <div className={styles.extra}>
          <Checkbox
            label="The pasted text is my own notes, and may be remembered"
            checked={ownNotes}
            onChange={setOwnNotes}
          />
        </div>
      )}
      <div className={styles.tools}>
        <IconButton
          icon={Paperclip}
          size="small"
          label="Add documents"
          onClick={async () => addFilesHere(await pickFiles({ multiple: true }))}
        />
        {children}
        {onStop ? (
          <IconButton icon={Square} variant="secondary" label="Stop" onClick={onStop} />
        ) : (
          <IconButton icon={ArrowUp} variant="primary" label="Send" disabled={!text.trim()} onClick={send} />
        )}
      </div>
    </div>
  )
}
