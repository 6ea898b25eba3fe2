import type { Table } from 'dexie'

export interface SettingRow {
  key: string
  value: unknown
}

export interface SettingTables {
  settings: Table<SettingRow, string>
}

export const SETTING_STORES_V1 = { settings: 'key' }
