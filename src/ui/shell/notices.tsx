import type { ReactNode } from 'react'
import { Reminders } from '../agenda/reminders.tsx'
import { FolderWatch } from '../folder/folder-watch.tsx'
import { ModelNotice } from '../models/model-notice.tsx'
import { UpdateNotice } from '../pwa/update-notice.tsx'
import { StorageNotices } from '../storage/storage-notices.tsx'

export function Notices(): ReactNode {
  return (
    <>
      <StorageNotices />
      <ModelNotice />
      <UpdateNotice />
      <Reminders />
      <FolderWatch />
    </>
  )
}
