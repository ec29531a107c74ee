import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export interface ButtonProps {
  onClick(event: MouseEvent): unknown;
  children?: ComponentChildren;
  class?: string;
  style?: Record<string, number>;
  icon?: IconName;
  /** The accessible name, where the content is not enough. */
  label?: string;
  /** A second, smaller line. */
  hint?: ComponentChildren;
  /** Set as `aria-disabled`, which leaves the keyboard's focus where it is. */
  disabled?: boolean;
  pressed?: boolean;
  shortcut?: string;
  /** Two quick taps count as two, as on a counter. */
  repeats?: boolean;
}

export const Button = ({
  onClick,
  children,
  icon,
  label,
  hint,
  disabled,
  pressed,
  ...rest
}: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={`${rest.class ?? ""}${rest.repeats ? " repeats" : ""}${children === undefined ? " square" : hint === undefined ? "" : " stacked"}`}
    style={rest.style}
    aria-label={label}
    aria-disabled={disabled || undefined}
    aria-pressed={pressed}
    aria-keyshortcuts={rest.shortcut}
    onClick={disabled ? undefined : onClick}
  >
    {icon && <Icon name={icon} />}
    {children !== undefined && <span>{children}</span>}
    {hint !== undefined && <small> {hint}</small>}
  </button>
);
