import { type ComponentPropsWithoutRef, forwardRef } from 'react'
import { Icon, type IconName } from './icon.tsx'

interface ButtonProps extends Omit<ComponentPropsWithoutRef<'button'>, 'className'> {
  look?: 'outline' | 'primary' | 'quiet' | 'danger' | 'primary-danger' | 'add' | 'icon'
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(({ look = 'outline', ...props }, ref) => (
  <button ref={ref} type="button" className="dshi-button" data-look={look} {...props} />
))

export function IconButton({ icon, label, ...props }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button look="icon" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </Button>
  )
}
