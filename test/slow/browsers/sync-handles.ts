import { addPrelude } from '#test/support/worker-prelude.ts'

/** In a worker. Each file stays empty, and what is appended to it is kept in IndexedDB from its closing on. */
function standIn() {
  const { prototype } = FileSystemFileHandle
  const { getFile } = prototype
  const result = (request) =>
    new Promise((resolve, onerror) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror }))
  const opening = indexedDB.open('contents of files')
  opening.onupgradeneeded = () => opening.result.createObjectStore('files')
  const opened = result(opening)
  const files = async () => (await opened).transaction('files', 'readwrite').objectStore('files')
  const inTurn = (work) => navigator.locks.request('test: contents of files', work)
  // With its time, so that a file which is removed and made again starts empty.
  const keyOf = async (handle) =>
    [
      ...(await (await navigator.storage.getDirectory()).resolve(handle)),
      (await getFile.call(handle)).lastModified,
    ].join()

  prototype.getFile = async function () {
    const key = await keyOf(this)
    return inTurn(async () => (await result((await files()).get(key))) ?? new Blob())
  }
  prototype.createSyncAccessHandle = async function () {
    const [key, before] = [await keyOf(this), await this.getFile()]
    const pieces = [await before.arrayBuffer()]
    return {
      getSize: () => before.size,
      write: (bytes) => pieces.push(bytes.slice()) && bytes.length,
      flush: () => {},
      close: () => inTurn(async () => result((await files()).put(new Blob(pieces), key))),
    }
  }
}

/** Safari has `createSyncAccessHandle`. WebKitGTK cannot write a file, so the test's copy of the build gets a stand-in. */
export async function addSyncHandles(appFolder) {
  for (const worker of ['assistant', 'embedding', 'llm']) await addPrelude(appFolder, worker, `(${standIn})()`)
}
