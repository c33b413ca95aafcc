import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router-dom';

import styles from './Button.module.css';
import { classes } from './classes';

export interface ButtonLook {
  /** `primary` wears the brand colour, and is for the one main action of a view. */
  variant?: 'primary' | 'soft' | 'outline' | 'quiet' | 'danger';
  size?: 'md' | 'sm';
  icon?: LucideIcon;
}

export type ButtonProps = ComponentProps<'button'> & ButtonLook & { isBusy?: boolean };

const lookOf = ({ variant = 'primary', size = 'md' }: ButtonLook, className?: string) =>
  classes(styles.button, styles[variant], styles[size], className);

export function Button({
  variant,
  size,
  icon: Icon,
  isBusy,
  className,
  children,
  onClick,
  ...props
}: ButtonProps) {
  return (
    <button
      type="button"
      {...props}
      className={lookOf({ variant, size }, className)}
      // Busy is not disabled: a disabled button would lose the focus.
      aria-disabled={isBusy || undefined}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
    >
      {isBusy ? <LoaderCircle className={styles.spinner} /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: LinkProps & ButtonLook) {
  return (
    <Link {...props} className={lookOf({ variant, size }, className)}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  variant = 'quiet',
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <Button
      {...props}
      variant={variant}
      aria-label={label}
      title={label}
      className={styles.iconOnly}
    />
  );
}
