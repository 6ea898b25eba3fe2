import { useEffect, useLayoutEffect, useReducer, useState } from 'react'
import type { NotebookNote } from '#documents/notebook/notebook.ts'
import { coalesce } from '#shared/coalesce.ts'
import { type AlcoveError, hasCode, toAlcoveError } from '#shared/errors.ts'
import { inProject } from '#shared/scope.ts'
import { toast, toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { navigate } from '../state/navigation.ts'
import { createStore, type Store, useStore } from '../state/store.ts'

/** An empty title follows the text's first words. */
type Text = Pick<NotebookNote, 'title' | 'markdown'>

interface Editing {
  /** What is typed, while that is ahead of what the page knows to be stored. */
  typed?: Text
  /** The version that it was typed over, or saved as. */
  version?: number
  saved: boolean
  error?: AlcoveError
}

const PAUSE_MS = 700

interface Saver {
  state: Store<Editing>
  save(): Promise<void>
  type(typed: Text, over: NotebookNote): void
}

function createSaver(first: NotebookNote): Saver {
  const state = createStore<Editing>({ saved: true })
  let timer: ReturnType<typeof setTimeout> | undefined

  const save = coalesce(async () => {
    clearTimeout(timer)
    const { typed, version, saved } = state.get()
    if (saved) return
    try {
      const stored = await client.call('notebook.edit', { id: first.id, version, ...typed })
      const latest = state.get().typed
      state.set({ typed: latest, version: stored.version, saved: latest === typed })
    } catch (error) {
      // Neither tab's words are lost: these become a note of their own.
      if (hasCode(error, 'conflict')) await keepApart().catch(fail)
      else if (hasCode(error, 'not-found')) offerCopy()
      else fail(error)
    }
  })

  /** It is not stored anew, since another profile may be open by now. */
  function offerCopy(): void {
    const markdown = state.get().typed?.markdown
    state.set({ ...state.get(), saved: true })
    if (markdown)
      toast('This note is no longer here, so your last change was not saved.', {
        label: 'Copy the text',
        onClick: () => void navigator.clipboard.writeText(markdown).catch(toastError),
      })
  }

  function fail(error: unknown): void {
    state.set({ ...state.get(), error: toAlcoveError(error) })
    toastError(error)
  }

  async function keepApart(): Promise<void> {
    // The note may have been moved since it was opened.
    const { projectId } = await client.call('notebook.get', { id: first.id })
    const { title, markdown } = state.get().typed ?? first
    const copy = { title: `${(title || first.title).slice(0, 200)} (my edit)`, markdown, citations: first.citations }
    const { id } = await client.call('notebook.add', { scope: inProject(projectId), ...copy })
    state.set({ saved: true })
    toast(`This note was changed elsewhere, so your text is kept as “${copy.title}”.`, {
      label: 'Open',
      onClick: () => navigate({ screen: 'notebook', id }),
    })
  }

  function type(typed: Text, over: NotebookNote): void {
    const { saved, version = 0 } = state.get()
    state.set({
      typed,
      saved: false,
      version: saved && (over.version ?? 0) >= version ? over.version : state.get().version,
    })
    clearTimeout(timer)
    timer = setTimeout(save, PAUSE_MS)
  }

  return { state, save, type }
}

/** "New note" and then Back leaves nothing behind. */
async function dropIfBlank(id: string): Promise<void> {
  const note = await client.call('notebook.get', { id }).catch(() => undefined)
  if (note && !note.isNamed && !note.markdown.trim() && note.citations.length === 0)
    await client.call('documents.remove', { id }).catch(toastError)
}

/** A note's text, which is saved after each pause in typing and on leaving. While nothing is unsaved, it follows other tabs. */
export function useAutosave(
  note: NotebookNote,
): Text & Pick<Editing, 'saved' | 'error'> & { change(change: Partial<Text>): void; save(): Promise<void> } {
  const [{ state, save, type }] = useState(() => createSaver(note))
  const { id } = note
  const { typed, version = 0, saved, error } = useStore(state)
  // React subscribes only after painting. On a busy device a key pressed before that would be undone.
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useLayoutEffect(() => state.subscribe(redraw), [state])
  useEffect(() => {
    const warn = (event: Event): void => {
      if (!state.get().saved) event.preventDefault()
      void save()
    }
    addEventListener('beforeunload', warn)
    document.addEventListener('visibilitychange', save)
    return () => {
      removeEventListener('beforeunload', warn)
      document.removeEventListener('visibilitychange', save)
      void save().then(() => dropIfBlank(id))
    }
  }, [id, state, save])
  const stored = { title: note.isNamed ? note.title : '', markdown: note.markdown }
  const { title, markdown } = typed && (!saved || (note.version ?? 0) <= version) ? typed : stored
  return { title, markdown, saved, error, save, change: (change) => type({ title, markdown, ...change }, note) }
}
