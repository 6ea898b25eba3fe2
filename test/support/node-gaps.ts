import 'fake-indexeddb/auto'

// What every supported browser has and Node 20 lacks. pdf.js needs both.
Promise.withResolvers ??= <T>(): PromiseWithResolvers<T> => {
  let settle = { resolve: (_value: T | PromiseLike<T>): void => {}, reject: (_reason?: unknown): void => {} }
  const promise = new Promise<T>((resolve, reject) => {
    settle = { resolve, reject }
  })
  return { promise, ...settle }
}

ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
  const copy = new Uint8Array(length)
  copy.set(new Uint8Array(this).subarray(0, length))
  return copy.buffer
}
