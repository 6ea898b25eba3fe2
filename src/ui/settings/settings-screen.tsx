import type { ComponentType, ReactNode } from 'react'
import { Screen } from '../design/layout.tsx'
import { ModelsScreen } from '../models/models-screen.tsx'
import { PrivacyScreen } from '../privacy/privacy-screen.tsx'
import { hrefOf, SETTINGS_TABS, type SettingsTab } from '../state/routes.ts'
import { StorageScreen } from '../storage/storage-screen.tsx'
import { AnswerSettings } from './answer-settings.tsx'
import { GeneralSettings } from './general-settings.tsx'
import styles from './settings.module.css'

const TABS: Record<SettingsTab, { label: string; Content: ComponentType }> = {
  general: { label: 'General', Content: GeneralSettings },
  answers: { label: 'Answers', Content: AnswerSettings },
  models: { label: 'Models', Content: ModelsScreen },
  storage: { label: 'Storage', Content: StorageScreen },
  privacy: { label: 'Privacy', Content: PrivacyScreen },
}

export function SettingsScreen({ tab: current }: { tab: SettingsTab }): ReactNode {
  const { Content } = TABS[current]
  return (
    <Screen title="Settings">
      <nav className={styles.tabs} aria-label="Settings">
        {SETTINGS_TABS.map((tab) => (
          <a key={tab} href={hrefOf({ screen: 'settings', tab })} aria-current={tab === current ? 'page' : undefined}>
            {TABS[tab].label}
          </a>
        ))}
      </nav>
      <Content />
    </Screen>
  )
}
