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
export const appearance: Store<Appearance> = createStore<Appearance>({
  theme: THEMES.find(({ value }) => value === localStorage.getItem('theme'))?.value ?? 'system',
  reducedMotion:
    (localStorage.getItem('reduced-motion') ?? String(matchMedia('(prefers-reduced-motion: reduce)').matches)) ===
    'true',
})

export function applyAppearance(): void {
  const { theme, reducedMotion } = appearance.get()
  Object.assign(document.documentElement.dataset, { theme, motion: reducedMotion ? 'reduced' : 'full' })
}

export function changeAppearance(change: Partial<Appearance>): void {
  appearance.set({ ...appearance.get(), ...change })
  applyAppearance()
  if (change.theme) localStorage.setItem('theme', change.theme)
  if (change.reducedMotion !== undefined) localStorage.setItem('reduced-motion', String(change.reducedMotion))
}
