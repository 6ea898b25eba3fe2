/** The promised API, written out a second time. The type check fails here if `window.alcove` drops or changes any of it. */
interface Place {
  documentId: string
  documentName: string
  page?: number
}

interface Answer {
  text: string
  basis: 'documents' | 'memory' | 'model' | 'none'
  sure: boolean
  citations: (Place & { quote: string })[]
  memories: { text: string }[]
  verdict?: 'yes' | 'no'
  draft?: boolean
  wantsLargerModel?: boolean
  table?: { caption: string; columns: string[]; rows: { cells: string[]; citation?: number }[] }
}

type Named = { id: string; name: string }

interface Promised {
  models: { install: (choice?: { chat?: string | null; embedder?: string }) => Promise<void> }
  documents: {
    add: (file: File, options?: { password?: string }) => Promise<Named>
    list: () => Promise<Named[]>
    read: (id: string) => Promise<{ page?: number; text: string }[]>
    search: (query: string, options?: { limit?: number }) => Promise<(Place & { text: string })[]>
    remove: (id: string) => Promise<void>
    overview: (id: string) => Promise<{ summary: string; questions: string[] }>
  }
  chats: {
    create: (options?: { personaId?: string }) => Promise<{ id: string }>
    list: () => Promise<{ id: string; title: string }[]>
    ask: (
      chatId: string,
      text: string,
      options?: { at?: number; quoteOnly?: boolean; onText?: (soFar: string) => void },
    ) => Promise<Answer>
    import: (file: File) => Promise<{ chats: number; messages: number }>
  }
  memory: {
    list: () => Promise<{ id: string; kind: 'episodic' | 'semantic' | 'procedural'; text: string; current: boolean }[]>
    recall: (
      query: string,
      options?: { limit?: number; at?: number },
    ) => Promise<{ id: string; text: string; at: number }[]>
    forget: (id: string) => Promise<void>
  }
  personas: { import: (file: File) => Promise<Named> }
  backup: {
    export: (options?: { passphrase?: string }) => Promise<Blob>
    restore: (file: Blob, options?: { passphrase?: string }) => Promise<void>
  }
}

export const promised: Promised = window.alcove
