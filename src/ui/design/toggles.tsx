import { Switch as Base } from '@base-ui/react/switch'
import { type ReactNode, useId } from 'react'
import styles from './toggles.module.css'

interface ToggleProps {
  label: string
  hideLabel?: boolean
  hint?: ReactNode
  checked: boolean
  disabled?: boolean
  onChange: (checked: boolean) => void
}

function Caption({
  id,
  label,
  hideLabel,
  hint,
}: Pick<ToggleProps, 'label' | 'hideLabel' | 'hint'> & { id: string }): ReactNode {
  return (
    <span className={hideLabel ? 'visually-hidden' : styles.caption}>
      <label htmlFor={id}>{label}</label>
      {hint && (
        <span id={`${id}-hint`} className={styles.hint}>
          {hint}
        </span>
      )}
    </span>
  )
}

/** For a setting that takes effect at once. */
export function Switch({ checked, disabled, onChange, ...caption }: ToggleProps): ReactNode {
  const id = useId()
  return (
    <div className={styles.switchRow}>
      <Caption id={id} {...caption} />
      <Base.Root
        id={id}
        nativeButton
        render={<button type="button" />}
        className={styles.switch}
        aria-describedby={caption.hint ? `${id}-hint` : undefined}
        checked={checked}
        disabled={disabled}
        onCheckedChange={(next) => onChange(next)}
      >
        <Base.Thumb className={styles.thumb} />
      </Base.Root>
    </div>
  )
}

interface CheckboxProps extends Omit<ToggleProps, 'onChange'> {
  /** It stands for several things, of which only some are ticked. */
  mixed?: boolean
  onChange: (checked: boolean, withShift: boolean) => void
}

export function Checkbox({ checked, mixed = false, disabled, onChange, ...caption }: CheckboxProps): ReactNode {
  const id = useId()
  return (
    <div className={styles.checkRow}>
      <input
        id={id}
        type="checkbox"
        ref={(input) => void (input && Object.assign(input, { indeterminate: mixed }))}
        aria-describedby={caption.hint ? `${id}-hint` : undefined}
        checked={checked}
        disabled={disabled}
        onChange={({ target, nativeEvent }) =>
          onChange(target.checked, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
      />
      <Caption id={id} {...caption} />
    </div>
  )
}

interface SegmentedProps<Value> {
  label: string
  value: Value
  options: readonly { value: Value; label: string }[]
  onChange: (value: Value) => void
}

/** A few choices side by side, as for a filter. */
export function Segmented<Value extends string>({ label, value, options, onChange }: SegmentedProps<Value>): ReactNode {
  const name = useId()
  return (
    <div role="radiogroup" aria-label={label} className={styles.segmented}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  )
}
