import { createStore, type Store } from '../state/store.ts'

export const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const

export interface Appearance {
  theme: (typeof THEMES)[number]['value']
  reducedMotion: boolean
}

/** In local storage, because it must be known before the first paint. */
function stored(): Appearance {
  return {
    theme: THEMES.find(({ value }) => value === localStorage.getItem('theme'))?.value ?? 'system',
    reducedMotion:
      (localStorage.getItem('reduced-motion') ?? String(matchMedia('(prefers-reduced-motion: reduce)').matches)) ===
      'true',
  }
}

export const appearance: Store<Appearance> = createStore(stored())

function show(next: Appearance): void {
  appearance.set(next)
  Object.assign(document.documentElement.dataset, {
    theme: next.theme,
    motion: next.reducedMotion ? 'reduced' : 'full',
  })
}

/** Applies it now, and whenever another tab changes it. */
export function followAppearance(): void {
  show(stored())
  addEventListener('storage', () => show(stored()))
}

export function changeAppearance(change: Partial<Appearance>): void {
  show({ ...appearance.get(), ...change })
  if (change.theme) localStorage.setItem('theme', change.theme)
  if (change.reducedMotion !== undefined) localStorage.setItem('reduced-motion', String(change.reducedMotion))
}
