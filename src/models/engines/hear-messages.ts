/**
 * Lets waiting messages in, such as an abort. A WASM run settles without ever returning to the event loop, and a
 * timer would be held back by 4 ms or more.
 */
export function hearMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close()
      resolve()
    }
    port2.postMessage(undefined)
  })
}
