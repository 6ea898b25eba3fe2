/** A ref that scrolls its element to the middle of the view. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' })
}
