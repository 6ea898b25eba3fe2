let claims = 0

/** Takes the chat model from any other tab, so that only one holds its gigabyte of memory. */
export function claimChatModel(onLost: () => void): void {
  const claim = ++claims
  navigator.locks
    .request('alcove:chat-model', { steal: true }, () => new Promise<never>(() => {}))
    .catch(() => {
      // This tab's own next claim takes the lock away too.
      if (claim === claims) onLost()
    })
}
