import { Menu as Base } from '@base-ui/react/menu'
import { Check, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { classNames } from './class-names.ts'
import styles from './menu.module.css'

interface MenuProps {
  /** A Button or an IconButton. */
  trigger: ReactElement
  align?: 'start' | 'end'
  children: ReactNode
}

export function Menu({ trigger, align = 'end', children }: MenuProps): ReactNode {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner align={align} sideOffset={4} collisionPadding={8}>
          <Base.Popup className={styles.popup}>{children}</Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  )
}

interface MenuItemProps {
  icon?: LucideIcon
  danger?: boolean
  disabled?: boolean
  onClick: () => void
  children: ReactNode
}

export function MenuItem({ icon: Icon, danger, children, ...rest }: MenuItemProps): ReactNode {
  return (
    <Base.Item className={classNames(styles.item, danger && styles.danger)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Base.Item>
  )
}

interface MenuChoicesProps<Value> {
  value: Value | undefined
  options: readonly { value: Value; label: string; hint?: string }[]
  onChange: (value: Value) => void
}

/** Items of which one is ticked. */
export function MenuChoices<Value extends string>({ value, options, onChange }: MenuChoicesProps<Value>): ReactNode {
  return (
    <Base.RadioGroup value={value ?? null} onValueChange={(chosen: Value) => onChange(chosen)}>
      {options.map((option) => (
        <Base.RadioItem key={option.value} value={option.value} className={styles.item} closeOnClick>
          <span className={styles.text}>
            <bdi>{option.label}</bdi>
            {option.hint && <span className={styles.hint}>{option.hint}</span>}
          </span>
          <Base.RadioItemIndicator className={styles.tick} keepMounted>
            <Check />
          </Base.RadioItemIndicator>
        </Base.RadioItem>
      ))}
    </Base.RadioGroup>
  )
}

/** Items under a small title. */
export function MenuGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Base.Group className={styles.group}>
      <Base.GroupLabel className={styles.label}>{label}</Base.GroupLabel>
      {children}
    </Base.Group>
  )
}

export function MenuSeparator(): ReactNode {
  return <Base.Separator className={styles.separator} />
}
