import { type ReactNode, useState } from 'react'
import type { ChatOptions } from '#assistant/api/methods/chat-types.ts'
import { hasCode } from '#shared/errors.ts'
import { toastError } from '../design/toast.tsx'
import { AddingFiles } from '../library/adding-files.tsx'
import { client } from '../state/client.ts'
import { openChat } from '../state/navigation.ts'
import { useShownProject } from '../state/screen-scope.ts'
import { useStore } from '../state/store.ts'
import { useQuery } from '../state/use-query.ts'
import { Welcome } from '../welcome/welcome.tsx'
import { ask, pendingAnswers, type Request } from './asking.ts'
import styles from './chat.module.css'
import { ChatSettings } from './chat-settings.tsx'
import { Composer } from './composer.tsx'
import { Conversation } from './conversation.tsx'
import { MissingChat } from './missing-chat.tsx'

export function ChatScreen({ chatId }: { chatId?: string }): ReactNode {
  const [options, setOptions] = useState<ChatOptions & { private?: boolean }>({})
  const {
    data: chat,
    error,
    loading,
  } = useQuery('chats.get', { id: chatId ?? '' }, ['chats'], { enabled: chatId !== undefined })
  const pending = useStore(pendingAnswers).get(chatId ?? '')
  useShownProject(options.projectId)

  /** Resolves to whether the message was stored. If it was, its own row shows any failure. */
  async function send(request: Request & { text: string }): Promise<boolean> {
    let id = chatId
    try {
      id ??= (await client.call('chats.create', options)).id
      const answering = ask(id, request)
      if (id !== chatId) openChat(id)
      setOptions({})
      await answering
      return true
    } catch (failure) {
      const stored = id === undefined ? [] : await client.call('chats.messages', { chatId: id }).catch(() => [])
      const last = stored.at(-1)
      if (!last?.error && !hasCode(failure, 'cancelled')) toastError(failure)
      return last?.text === request.text.trim()
    }
  }

  function change(next: typeof options): void {
    if (chatId) client.call('chats.update', { id: chatId, change: next }).catch(toastError)
    else setOptions({ ...options, ...next })
  }

  if (chatId !== undefined && !loading && !chat) return <MissingChat cause={error?.message} />
  return (
    <div className={styles.screen}>
      {chat && <Conversation key={chat.id} chat={chat} pending={pending} />}
      {chatId === undefined && <Welcome onAsk={(text) => void send({ text })} />}
      <div className={styles.foot}>
        <AddingFiles />
        <Composer
          draftKey={chat?.private ? undefined : (chatId ?? 'new')}
          personaId={chat?.personaId}
          onStop={pending?.stop}
          onSend={send}
        >
          <ChatSettings value={chat ?? options} isNew={chatId === undefined} onChange={change} />
        </Composer>
      </div>
    </div>
  )
}
