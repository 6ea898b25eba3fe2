import { LoaderCircle, type LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import styles from './button.module.css'
import { classNames } from './class-names.ts'

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger'
  size?: 'small' | 'medium'
  icon?: LucideIcon
  /** Shows a spinner and refuses further clicks. */
  pending?: boolean
}

export function Button(props: ButtonProps): ReactNode {
  const { variant = 'secondary', size, icon: Icon, pending, disabled, className, children, ...rest } = props
  return (
    <button
      type="button"
      className={classNames(styles.button, styles[variant], size === 'small' && styles.small, className)}
      disabled={disabled || pending}
      {...rest}
    >
      {pending ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  )
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon
  label: string
}

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      className={classNames(styles.square, className)}
      {...rest}
    />
  )
}

export function Spinner(): ReactNode {
  return <LoaderCircle className={styles.spinner} />
}
