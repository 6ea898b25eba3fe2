import type { ReactNode } from 'react'
import { toastError } from '../design/toast.tsx'
import { AddingFiles } from '../library/adding-files.tsx'
import { client } from '../state/client.ts'
import { openChat } from '../state/navigation.ts'
import { profileSwitches } from '../state/profile.ts'
import { useShownProject } from '../state/screen-scope.ts'
import { useStore } from '../state/store.ts'
import { useQuery } from '../state/use-query.ts'
import { Welcome } from '../welcome/welcome.tsx'
import { ask, pendingAnswers, type Request } from './asking.ts'
import styles from './chat.module.css'
import { ChatSettings } from './chat-settings.tsx'
import { Composer } from './composer.tsx'
import { Conversation } from './conversation.tsx'
import { NEW_CHAT, returnToDraft } from './drafts.ts'
import { MissingChat } from './missing-chat.tsx'
import { changeNewChat, type NewChat, newChat } from './new-chat.ts'
import { PrivateNotice } from './private-notice.tsx'

/** A message that was stored shows its failure in its own row. One that was not goes back into the box. */
async function recover(chatId: string | undefined, text: string, failure: unknown): Promise<void> {
  const stored = chatId === undefined ? [] : await client.call('chats.messages', { chatId }).catch(() => [])
  const last = stored.at(-1)
  if (!last?.error) toastError(failure)
  if (last?.text !== text.trim()) returnToDraft(chatId ?? NEW_CHAT, text)
}

export function ChatScreen({ chatId }: { chatId?: string }): ReactNode {
  const options = useStore(newChat)
  const {
    data: chat,
    error,
    loading,
  } = useQuery('chats.get', { id: chatId ?? '' }, ['chats', 'documents'], { enabled: chatId !== undefined })
  const pending = useStore(pendingAnswers).get(chatId ?? '')
  const current = chatId === undefined ? options : chat
  const isPrivate = current && Boolean(current.private)
  useShownProject(options.projectId, options.private)

  async function send(request: Request & { text: string }): Promise<void> {
    const switches = profileSwitches.get()
    let id = chatId
    try {
      id ??= (await client.call('chats.create', options)).id
      const answering = ask(id, request)
      if (id !== chatId) {
        openChat(id)
        newChat.set({})
      }
      await answering
    } catch (failure) {
      if (switches === profileSwitches.get()) await recover(id, request.text, failure)
    }
  }

  function change(next: NewChat): void {
    if (chatId) client.call('chats.update', { id: chatId, change: next }).catch(toastError)
    else changeNewChat(next)
  }

  if (chatId !== undefined && !loading && !chat) return <MissingChat cause={error?.message} />
  return (
    <div className={styles.screen}>
      {chat && <Conversation key={chat.id} chat={chat} pending={pending} />}
      {chatId === undefined && <Welcome onAsk={(text) => void send({ text })} />}
      <div className={styles.foot}>
        <AddingFiles />
        <PrivateNotice isNew={chatId === undefined} isPrivate={isPrivate} />
        <Composer
          draftKey={chatId ?? NEW_CHAT}
          isPrivate={isPrivate}
          personaId={chat?.personaId}
          onStop={pending?.stop}
          onSend={send}
        >
          <ChatSettings value={current ?? {}} isNew={chatId === undefined} onChange={change} />
        </Composer>
      </div>
    </div>
  )
}
