const LOCK = 'alcove:chat-model'
let claims = 0

export async function isChatModelClaimed(): Promise<boolean> {
  return (await navigator.locks.query()).held?.some(({ name }) => name === LOCK) ?? false
}

/** Takes the chat model from any other tab, so that only one holds its gigabyte of memory. */
export function claimChatModel(onLost: () => void): void {
  const claim = ++claims
  navigator.locks
    .request(LOCK, { steal: true }, () => new Promise<never>(() => {}))
    .catch(() => {
      // This tab's own next claim takes the lock away too.
      if (claim === claims) onLost()
    })
}
