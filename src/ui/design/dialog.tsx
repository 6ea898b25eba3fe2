import { Dialog as Base } from '@base-ui/react/dialog'
import { X } from 'lucide-react'
import type { ReactNode, SubmitEvent } from 'react'
import { Button, IconButton } from './button.tsx'
import { classNames } from './class-names.ts'
import styles from './dialog.module.css'

interface DialogProps {
  title: string
  description?: ReactNode
  onClose: () => void
  /** Makes Enter in a field, or a button of type "submit", do this. */
  onSubmit?: () => void
  /** The button that submits, which comes after Cancel. */
  action?: { label: string; danger?: boolean; pending?: boolean; disabled?: boolean }
  /** Other buttons. */
  footer?: ReactNode
  wide?: boolean
  children?: ReactNode
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, description, onClose, onSubmit, action, footer, wide, children } = props
  const buttons = action ? (
    <>
      <Button onClick={onClose}>Cancel</Button>
      {footer}
      <Button
        type="submit"
        variant={action.danger ? 'danger' : 'primary'}
        pending={action.pending}
        disabled={action.disabled}
      >
        {action.label}
      </Button>
    </>
  ) : (
    footer
  )

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    // React events cross portals, so this one would also submit a form that opened the dialog.
    event.stopPropagation()
    onSubmit?.()
  }

  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className={styles.backdrop} forceRender />
        <Base.Popup className={classNames(styles.popup, wide && styles.wide)}>
          <form className={styles.form} onSubmit={submit}>
            <div className={styles.header}>
              <Base.Title className={styles.title}>{title}</Base.Title>
              {description && <Base.Description className="muted">{description}</Base.Description>}
            </div>
            {children && (
              // A wide one without buttons is a long text, and what scrolls must be reachable by keyboard.
              <div className={styles.body} tabIndex={wide && !buttons ? 0 : undefined}>
                {children}
              </div>
            )}
            {buttons && <div className={styles.footer}>{buttons}</div>}
          </form>
          <IconButton className={styles.close} icon={X} label="Close" size="small" onClick={onClose} />
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  )
}
