export const SHARE_PATH = 'share'
const CACHE = 'alcove-shared'

/** In the service worker: holds what another app shared until the page has opened. */
export async function keepSharedFiles(request: Request, scope: string): Promise<Response> {
  const form = await request.formData()
  const text = [form.get('title'), form.get('text')].filter((part) => typeof part === 'string' && part).join('\n\n')
  const files = form.getAll('files').filter((file) => file instanceof File)
  const cache = await caches.open(CACHE)
  for (const file of files.length > 0 || !text ? files : [new File([text], 'Shared text.txt')]) {
    await cache.put(
      `${scope}${SHARE_PATH}/${crypto.randomUUID()}`,
      new Response(file, { headers: { 'File-Name': encodeURIComponent(file.name) } }),
    )
  }
  return Response.redirect(`${scope}#/library`, 303)
}

/** On the page. Each file is given once. */
export async function takeSharedFiles(): Promise<File[]> {
  if (!(await caches.has(CACHE))) return []
  const responses = await (await caches.open(CACHE)).matchAll()
  const files = await Promise.all(
    responses.map(
      async (response) =>
        new File([await response.arrayBuffer()], decodeURIComponent(response.headers.get('File-Name') ?? '')),
    ),
  )
  await caches.delete(CACHE)
  return files
}
