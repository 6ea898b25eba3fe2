/** Unsent text lasts as long as the tab, through reloads and failures. */
export const drafts = {
  read: (key: string): string => sessionStorage.getItem(`draft ${key}`) ?? '',
  write(key: string, text: string): void {
    try {
      if (text) sessionStorage.setItem(`draft ${key}`, text)
      else sessionStorage.removeItem(`draft ${key}`)
    } catch {
      // With no room, it stays in the text box alone.
    }
  },
}
