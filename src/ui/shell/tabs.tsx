import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../kit/icon.tsx";
import { watchLandscape } from "../kit/landscape.ts";
import { useBackTrail } from "../kit/route.ts";
import { ROUTES } from "./routes.tsx";

export function Tabs({ active }: { active: string }): JSX.Element {
  useBackTrail(active);
  useLayoutEffect(watchLandscape, []);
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
