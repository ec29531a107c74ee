import type { JSX } from "preact";
import { Icon } from "../kit/icon.tsx";
import { ROUTES } from "./routes.tsx";

export function Tabs({ active }: { active: string }): JSX.Element {
  return (
    <nav class="tabs" aria-label="Screens">
      {ROUTES.map(
        ({ path, tab }) =>
          tab && (
            <a key={path} href={`#/${path}`} aria-current={path === active ? "page" : undefined}>
              <Icon name={tab.icon} />
              {tab.label}
            </a>
          ),
      )}
    </nav>
  );
}
