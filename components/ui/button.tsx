import { LoaderCircle, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { classes } from './classes';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
  class?: string;
}

export type ButtonProps = Omit<ComponentProps<'button'>, 'class'> & Look & { busy?: boolean };

/** A busy button ignores clicks but is not disabled, which would drop the keyboard's focus. */
export function Button({ variant, small, icon, busy, class: extra, children, onClick, ...rest }: ButtonProps): VNode {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      class={classes('button', variant, small && 'small', extra)}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...(rest as ComponentProps<'button'>)}
    >
      {Icon && <Icon size={small ? 15 : 16} class={busy ? 'spin' : undefined} />}
      {children}
    </button>
  );
}

export function IconButton({ label, class: extra, ...rest }: ButtonProps & { label: string; icon: LucideIcon }): VNode {
  return (
    <Button variant="quiet" small class={classes('icon-only', extra)} aria-label={label} title={label} {...rest} />
  );
}

interface LinkButtonProps extends Look {
  href: string;
  /** Opens in a new tab. */
  external?: boolean;
  children: ComponentChildren;
}

export function LinkButton({ variant, small, icon: Icon, href, external, ...rest }: LinkButtonProps): VNode {
  return (
    <a
      class={classes('button', variant, small && 'small', rest.class)}
      href={href}
      {...(external && { target: '_blank', rel: 'noreferrer' })}
    >
      {Icon && <Icon size={small ? 15 : 16} />}
      {rest.children}
    </a>
  );
}
