import type { Embedder, Models } from '#models/types.ts'
import type { EmbedOptions, Query, TextIndex } from './types.ts'

/** The embedder whose vectors the index searches, or the chosen one while the index has none. */
export async function embedderOf(index: TextIndex, models: Models): Promise<Embedder | undefined> {
  return models.embedder(await index.activeEmbedder())
}

/** Keywords alone while there is no embedder. */
export async function queryOf(
  index: TextIndex,
  models: Models,
  text: string,
  signal?: AbortSignal,
): Promise<Pick<Query, 'text' | 'vector'>> {
  const [vector] = (await (await embedderOf(index, models))?.embed([text], { signal })) ?? []
  return { text, vector }
}

/** After a change of embedder, makes all the new vectors while the old ones go on serving, then switches. */
export async function followChosenEmbedder(index: TextIndex, models: Models, options: EmbedOptions): Promise<void> {
  const [chosen, active] = await Promise.all([models.embedder(), index.activeEmbedder()])
  if (!chosen || chosen.id === active) return
  if (active !== undefined && (await models.embedder(active))) await index.embed(chosen, options)
  await index.activate(chosen.id)
}
