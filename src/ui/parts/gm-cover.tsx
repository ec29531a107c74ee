import type { ComponentChildren, JSX } from "preact";
import { Button } from "../kit/button.tsx";
import { isGmView, showSecrets } from "./gm-view.ts";
import { useApp } from "./use-app.ts";
import "./gm-cover.css";

/** Shows its children only in the GM's view, and otherwise a cover that opens that view. A player's phone has none. */
export const GmCover = ({ title, children }: { title: string; children: ComponentChildren }): ComponentChildren =>
  useApp().seats.plays.value ? null : isGmView.value ? (
    children
  ) : (
    <Button class="cover" icon="eye" hint="For the GM: tap to reveal" onClick={() => showSecrets(true)}>
      {title}
    </Button>
  );

export const CoverSecrets = (): JSX.Element => (
  <Button class="quiet" onClick={() => showSecrets(false)}>
    Cover the secrets
  </Button>
);
