import type { ReactNode } from 'react'
import { Card, Section } from '../design/layout.tsx'
import { Segmented, Switch } from '../design/toggles.tsx'
import { OfflineSettings } from '../pwa/offline-settings.tsx'
import { useStore } from '../state/store.ts'
import { appearance, changeAppearance, THEMES } from './appearance.ts'
import { ProfileSettings } from './profile-settings.tsx'
import { ProjectSettings } from './project-settings.tsx'

export function GeneralSettings(): ReactNode {
  const { theme, reducedMotion } = useStore(appearance)
  return (
    <>
      <Section title="Appearance">
        <Card>
          <div>
            <Segmented
              label="Theme"
              value={theme}
              options={THEMES}
              onChange={(next) => changeAppearance({ theme: next })}
            />
          </div>
          <Switch
            label="Reduce motion"
            checked={reducedMotion}
            onChange={(next) => changeAppearance({ reducedMotion: next })}
          />
        </Card>
      </Section>
      <OfflineSettings />
      <ProjectSettings />
      <ProfileSettings />
      <p className="muted">
        Alcove is free software under the MIT licence.{' '}
        <a href="licences.txt" target="_blank" rel="noreferrer">
          The licences of its libraries
        </a>
      </p>
    </>
  )
}
