import type { ComponentChildren, JSX } from "preact";
import { Toast } from "./toast.tsx";
import "./title-slot.css";

/** A title that gives its place to any message, and is still there for a screen reader. */
export const TitleSlot = ({ children, inDialog }: { children: ComponentChildren; inDialog?: boolean }): JSX.Element => (
  <div class="title-slot">
    <div>{children}</div>
    <Toast inDialog={inDialog} />
  </div>
);
