/** Memory that only this thread uses. Each thread has its own instance, and so its own globals. */
export let scratch: usize = 0

export function useScratch(address: usize): void {
  scratch = address
}
