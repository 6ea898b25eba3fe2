import type { Answer, Citation, Place } from '#shared/answer.ts'
import type { FolderChanges } from '#shared/folder.ts'
import type { Overview } from '#shared/overview.ts'

interface Abortable {
  signal?: AbortSignal
}

interface Named {
  id: string
  name: string
}

interface ScriptedNote {
  id: string
  title: string
  markdown: string
  citations: Citation[]
}

export interface ScriptedAsk extends Abortable {
  /** The message's time in epoch ms. Default: now. */
  at?: number
  /** Answer without the chat model. */
  quoteOnly?: boolean
  /** Gets the whole text so far, which may replace earlier text. */
  onText?: (soFar: string) => void
}

/** `window.alcove`. Scripts depend on it: add to it, but never change or remove. */
export interface Alcove {
  models: {
    /** Downloads what is missing and loads it. Default: what suits the device. `chat: null`: search models only. */
    install(choice?: { chat?: string | null; embedder?: string } & Abortable): Promise<void>
  }
  documents: {
    /** Resolves when the file is fully indexed. */
    add(file: File, options?: { password?: string } & Abortable): Promise<Named>
    list(): Promise<Named[]>
    /** The text as it was read, in reading order. Pages count from 1. */
    read(id: string): Promise<{ page?: number; text: string }[]>
    /** The nearest passages. With `onlyRelevant`, just those that the library's search would show. */
    search(
      query: string,
      options?: { limit?: number; onlyRelevant?: boolean } & Abortable,
    ): Promise<(Place & { text: string })[]>
    remove(id: string): Promise<void>
    /** Reads its stored file again, under the same id. `encoding` is for a text file, as in "windows-1250". */
    reread(id: string, options?: { encoding?: string; password?: string } & Abortable): Promise<void>
    /** Puts a calendar's coming events on the agenda, and gives how many were new. */
    addToAgenda(id: string): Promise<number>
    /** Needs no chat model. Each of the questions, at most three, has been answered as sure from this file. */
    overview(id: string, options?: Abortable): Promise<Overview & { questions: string[] }>
  }
  /** A note is a document too, which `documents.remove` deletes. */
  notebook: {
    /** `[1]` in the Markdown points to the first citation. */
    add(note: { title?: string; markdown: string; citations?: Citation[] }): Promise<ScriptedNote>
    list(): Promise<ScriptedNote[]>
    edit(id: string, change: { title?: string; markdown?: string }): Promise<ScriptedNote>
    /** As Markdown, with its sources. */
    export(id: string): Promise<string>
  }
  folders: {
    /** Takes a handle, which is then watched, or the files of an `<input webkitdirectory>`. Again, it takes in what has changed. */
    add(folder: FileSystemDirectoryHandle | File[], options?: Abortable): Promise<Named & FolderChanges>
    list(): Promise<(Named & { watched: boolean })[]>
    check(id: string, options?: Abortable): Promise<FolderChanges>
    remove(id: string, options?: { withDocuments?: boolean }): Promise<void>
  }
  chats: {
    create(options?: { personaId?: string }): Promise<{ id: string }>
    list(): Promise<{ id: string; title: string }[]>
    ask(chatId: string, text: string, options?: ScriptedAsk): Promise<Answer>
    /** A ChatGPT or Claude export. Resolves when it can be recalled. */
    import(file: File, options?: Abortable): Promise<{ chats: number; messages: number }>
  }
  memory: {
    /** Distilled memories, superseded ones included. */
    list(): Promise<{ id: string; kind: 'episodic' | 'semantic' | 'procedural'; text: string; current: boolean }[]>
    /** Best first, over current memories and past messages, one of either in each result. */
    recall(
      query: string,
      options?: { limit?: number; at?: number } & Abortable,
    ): Promise<{ id: string; text: string; at: number }[]>
    /** Takes an id from `list` or `recall`. */
    forget(id: string): Promise<void>
  }
  personas: { import(file: File): Promise<Named> }
  backup: {
    export(options?: { passphrase?: string } & Abortable): Promise<Blob>
    /** Replaces the profile's content. Resolves when it can be searched, with no reload. */
    restore(file: Blob, options?: { passphrase?: string } & Abortable): Promise<void>
  }
}

declare global {
  interface Window {
    alcove: Alcove
  }
}
