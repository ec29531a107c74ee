import type { ComponentChildren, JSX } from "preact";
import "./notices.css";

export const Notice = ({ text, children }: { text: string; children: ComponentChildren }): JSX.Element => (
  <div class="notice">
    <p role="alert">{text}</p>
    <div class="row">{children}</div>
  </div>
);
