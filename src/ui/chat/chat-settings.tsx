import { EyeOff, Files, Folder, ListChecks } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { formatCount } from '../design/format.ts'
import { Menu, MenuChoices, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { DocumentPicker } from '../library/document-picker.tsx'
import { useQuery } from '../state/use-query.ts'
import type { NewChat } from './new-chat.ts'

const EVERY_PROJECT = 'every'

const MODES = [
  { value: 'auto', label: 'Auto', hint: 'Uses your documents when they have the answer' },
  { value: 'documents', label: 'Documents only', hint: 'Never answers from the model’s own knowledge' },
  { value: 'none', label: 'No documents', hint: 'Never searches them' },
] as const

export function ChatSettings({
  value,
  isNew,
  onChange,
}: {
  value: NewChat
  isNew: boolean
  onChange: (change: NewChat) => void
}): ReactNode {
  const [picking, setPicking] = useState(false)
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  const { documentMode = 'auto', documentIds, projectId = '', everyProject } = value
  const project = projectId || (everyProject ? EVERY_PROJECT : '')
  const mode = MODES.find((option) => option.value === documentMode)?.label
  const projectChoices = [
    { value: '', label: 'No project', hint: 'Searches the documents that are in none' },
    { value: EVERY_PROJECT, label: 'Across projects', hint: 'Searches every document' },
    ...projects.map(({ id, name }) => ({ value: id, label: name })),
  ]
  if (value.personaId) return null
  return (
    <>
      <Menu
        align="start"
        trigger={
          <Button variant="ghost" size="small" icon={Files}>
            {documentIds && documentMode !== 'none' ? `${mode}, ${formatCount(documentIds.length, 'document')}` : mode}
          </Button>
        }
      >
        <MenuChoices value={documentMode} options={MODES} onChange={(next) => onChange({ documentMode: next })} />
        <MenuSeparator />
        <MenuItem icon={ListChecks} onClick={() => setPicking(true)}>
          Choose documents…
        </MenuItem>
      </Menu>
      {projects.length > 0 && (
        <Menu
          align="start"
          trigger={
            <Button variant="ghost" size="small" icon={Folder}>
              {projectChoices.find((choice) => choice.value === project)?.label}
            </Button>
          }
        >
          <MenuChoices
            value={project}
            options={projectChoices}
            onChange={(next) =>
              onChange(
                next === EVERY_PROJECT
                  ? { projectId: undefined, everyProject: true }
                  : { projectId: next || undefined, everyProject: undefined },
              )
            }
          />
        </Menu>
      )}
      {isNew && (
        <Button
          variant="ghost"
          size="small"
          icon={EyeOff}
          aria-pressed={value.private ?? false}
          title="A private chat is not stored, and nothing in it is remembered"
          onClick={() => onChange({ private: !value.private })}
        >
          Private
        </Button>
      )}
      {picking && (
        <DocumentPicker
          value={documentIds}
          onChange={(ids) => onChange({ documentIds: ids })}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  )
}
