import { Download, Ellipsis, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ExportFormat } from '#personas/cards/export-file.ts'
import { IconButton } from '../design/button.tsx'
import { confirmDeletion } from '../design/confirm.tsx'
import { saveBlob } from '../design/files.ts'
import { Menu, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'

const EXPORTS: [string, ExportFormat][] = [
  ...([3, 2, 1] as const).flatMap((version) =>
    (['png', 'json'] as const).map((type): [string, ExportFormat] => [
      `V${version} card as ${type.toUpperCase()}`,
      { type, version },
    ]),
  ),
  ['Lore as world info', { type: 'world-info' }],
]

export function PersonaMenu({ persona: { id, name } }: { persona: { id: string; name: string } }): ReactNode {
  async function remove(): Promise<void> {
    const loss = 'Its chats, its tuning and what it remembers of you are deleted too.'
    if (await confirmDeletion(name, loss)) await client.call('personas.remove', { id })
  }
  return (
    <Menu trigger={<IconButton icon={Ellipsis} variant="secondary" label="Export or delete" />}>
      {EXPORTS.map(([label, format]) => (
        <MenuItem
          key={label}
          icon={Download}
          onClick={() =>
            client.call('personas.export', { id, format }).then((file) => saveBlob(file, file.name), toastError)
          }
        >
          {label}
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onClick={() => remove().catch(toastError)}>
        Delete
      </MenuItem>
    </Menu>
  )
}
