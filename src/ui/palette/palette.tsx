import { type KeyboardEvent, type ReactNode, useId, useState } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { Dialog } from '../design/dialog.tsx'
import { SearchField } from '../design/fields.tsx'
import { useQuery } from '../state/use-query.ts'
import { type Command, commandsFor } from './commands.ts'
import styles from './palette.module.css'
import { SHORTCUTS } from './shortcuts.ts'

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 }

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const listId = useId()
  const [typed, setTyped] = useState('')
  const [wanted, setWanted] = useState(0)
  const commands = commandsFor(
    typed,
    useQuery('chats.list', { scope: WHOLE_PROFILE, query: typed }, ['chats']).data ?? [],
  )
  const active = Math.min(wanted, commands.length - 1)

  function run(command?: Command): void {
    if (!command) return
    onClose()
    command.run()
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key]
    if (!step || commands.length === 0) return
    event.preventDefault()
    setWanted((active + step + commands.length) % commands.length)
  }

  return (
    <Dialog title="Commands" onClose={onClose} onSubmit={() => run(commands[active])}>
      <SearchField
        label="Type a command, or words from a chat"
        role="combobox"
        aria-expanded={commands.length > 0}
        aria-controls={listId}
        aria-activedescendant={active < 0 ? undefined : `${listId}-${active}`}
        value={typed}
        onChange={(next) => {
          setTyped(next)
          setWanted(0)
        }}
        onKeyDown={onKeyDown}
      />
      <div id={listId} role="listbox" aria-label="Commands" className={styles.list}>
        {commands.map((command, at) => (
          <button
            key={command.id}
            id={`${listId}-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            ref={at === active ? (option) => option?.scrollIntoView({ block: 'nearest' }) : undefined}
            onClick={() => run(command)}
          >
            <bdi className="truncate">{command.label}</bdi>
            <span className="muted">{command.kind}</span>
          </button>
        ))}
      </div>
      <p className={styles.keys}>
        {Object.values(SHORTCUTS).map(({ label, keys }) => (
          <span key={label}>
            {label} <kbd>{keys}</kbd>
          </span>
        ))}
      </p>
    </Dialog>
  )
}
