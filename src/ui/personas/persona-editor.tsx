import { ImagePlus, MessageCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import type { PersonaRow } from '#storage/tables/personas.ts'
import { Button } from '../design/button.tsx'
import { TextArea, TextField } from '../design/fields.tsx'
import { pickFiles } from '../design/files.ts'
import { Row, Screen, Section } from '../design/layout.tsx'
import { Notice } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { openChat } from '../state/navigation.ts'
import { TuningSections } from '../tuning/tuning-sections.tsx'
import { AccessEditor } from './access-editor.tsx'
import { Avatar } from './avatar.tsx'
import { LoreEditor } from './lore-editor.tsx'
import { PersonaMenu } from './persona-menu.tsx'
import styles from './personas.module.css'
import { TextList } from './text-list.tsx'
import { usePersonaDraft } from './use-persona-draft.ts'

/** Every change is saved as it is made. */
export function PersonaEditor({ persona }: { persona: PersonaRow }): ReactNode {
  const { id } = persona
  const { draft, change, error, settle } = usePersonaDraft(persona)
  async function choosePicture(): Promise<void> {
    for (const file of await pickFiles({ accept: 'image/*' })) await client.call('personas.setPicture', { id, file })
  }
  async function importLore(): Promise<void> {
    for (const file of await pickFiles({ accept: '.json,.png' })) await client.call('personas.importLore', { id, file })
  }
  const preview = (): Promise<void> =>
    client.call('chats.create', { personaId: id, private: true }).then((chat) => openChat(chat.id), toastError)
  const choices = (
    <>
      <Button size="small" onClick={() => settle('mine')}>
        Keep mine
      </Button>
      <Button size="small" onClick={() => settle('theirs')}>
        Take the other
      </Button>
    </>
  )
  const actions = (
    <>
      <Button icon={MessageCircle} title="A chat that is not stored" onClick={preview}>
        Preview chat
      </Button>
      <PersonaMenu persona={persona} />
    </>
  )
  return (
    <Screen
      title={persona.name}
      description="Write {{char}} for the persona and {{user}} for yourself. Changes are saved as you type."
      actions={actions}
    >
      {error && (
        <Notice tone="danger" actions={error.code === 'busy' && choices}>
          {error.message}
        </Notice>
      )}
      <Row>
        <Avatar id={id} name={persona.name} />
        <TextField
          className={styles.grow}
          label="Name"
          hideLabel
          value={draft.name}
          onChange={(name) => change({ name })}
        />
        <Button icon={ImagePlus} onClick={() => choosePicture().catch(toastError)}>
          Picture
        </Button>
      </Row>
      <TextArea label="Description" value={draft.description} onChange={(description) => change({ description })} />
      <TextArea label="Manner" rows={2} value={draft.manner} onChange={(manner) => change({ manner })} />
      <TextArea label="Scenario" rows={2} value={draft.scenario} onChange={(scenario) => change({ scenario })} />
      <Section title="Greetings" description="New chats open with each in turn.">
        <TextList noun="greeting" texts={draft.greetings} onChange={(greetings) => change({ greetings })} />
      </Section>
      <Section title="Example dialogues" description="The one nearest to your message is sent with it.">
        <TextList
          noun="example"
          blank={'{{user}}: \n{{char}}: '}
          texts={draft.examples}
          onChange={(examples) => change({ examples })}
        />
      </Section>
      <LoreEditor
        book={draft.lore}
        onChange={(lore) => change({ lore })}
        onImport={() => importLore().catch(toastError)}
      />
      <AccessEditor access={draft} onChange={change} />
      <TuningSections persona={draft} />
    </Screen>
  )
}
