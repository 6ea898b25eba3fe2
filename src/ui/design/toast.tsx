import { Toast } from '@base-ui/react/toast'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { toAlcoveError } from '#shared/errors.ts'
import { whenMended } from '../state/mended.ts'
import { Button, IconButton } from './button.tsx'
import styles from './toast.module.css'

const manager = Toast.createToastManager()

const WITH_ACTION_MS = 10_000
/** The library makes each toast a dialog. */
const NOT_A_DIALOG = { role: 'status', 'aria-modal': undefined }

/** Tells of something that is done. */
export function toast(message: string, action?: { label: string; onClick: () => void }): void {
  const id = manager.add({
    description: message,
    timeout: action && WITH_ACTION_MS,
    actionProps: action && {
      children: action.label,
      onClick: () => {
        manager.close(id)
        action.onClick()
      },
    },
  })
}

/** For a failure that has no place of its own on the screen. It stays until dismissed or mended. Cancelling is no failure. */
export function toastError(error: unknown): void {
  const failure = toAlcoveError(error)
  if (failure.code === 'cancelled') return
  const id = manager.add({ id: failure.message, description: failure.message, type: 'error', timeout: 0 })
  whenMended(failure, () => manager.close(id))
}

export function ToastHost(): ReactNode {
  return (
    <Toast.Provider toastManager={manager}>
      <Toast.Portal>
        <Toast.Viewport className={styles.viewport}>
          <Toasts />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  )
}

function Toasts(): ReactNode {
  return Toast.useToastManager().toasts.map((item) => (
    <Toast.Root key={item.id} toast={item} className={styles.toast} {...NOT_A_DIALOG} aria-label="Notice">
      <Toast.Description className={styles.message} />
      <Toast.Action render={<Button size="small" />} />
      <IconButton icon={X} label="Dismiss" size="small" onClick={() => manager.close(item.id)} />
    </Toast.Root>
  ))
}
