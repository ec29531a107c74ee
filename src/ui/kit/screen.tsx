import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { goBack, ParentPath } from "./route.ts";
import { TitleSlot } from "./title-slot.tsx";
import "./other-icons.ts";
import "./screen.css";

interface ScreenProps {
  title: string;
  subtitle?: string;
  corner?: ComponentChildren;
  /** Stays in view under the thumb while the rest scrolls. */
  actions?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Screen({ title, subtitle, corner, actions, children, ...rest }: ScreenProps): JSX.Element {
  const parent = useContext(ParentPath);
  useLayoutEffect(() => {
    document.title = `${title} · Porchlight`;
    return () => {
      document.title = "Porchlight";
    };
  }, [title]);
  return (
    <div class={`screen ${rest.class ?? ""}`}>
      <header>
        {parent && <Button class="quiet" icon="back" label="Back" onClick={() => goBack(parent)} />}
        <TitleSlot>
          <h1 dir="auto">{title}</h1>
          {subtitle && <small>{subtitle}</small>}
        </TitleSlot>
        {corner}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div class="contents stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="actions">{actions}</div>}
    </div>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}

export const Empty = ({ icon, title, children }: EmptyProps): JSX.Element => (
  <div class="empty">
    <Icon name={icon} />
    <h2>{title}</h2>
    <p>{children}</p>
  </div>
);

export const Panel = ({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element => (
  <section class="panel stack">
    {title && <h2>{title}</h2>}
    {children}
  </section>
);
