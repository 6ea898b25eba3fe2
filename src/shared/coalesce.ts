/** Any number of requests during a run make one more run, so slow work never piles up. `task` must not reject. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined
  let wanted = false
  async function run(): Promise<void> {
    do {
      wanted = false
      await task()
    } while (wanted)
    running = undefined
  }
  return () => {
    wanted = true
    running ??= run()
    return running
  }
}
