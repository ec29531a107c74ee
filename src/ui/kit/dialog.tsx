import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { closeDialog } from "./dialog-stack.tsx";
import { TitleSlot } from "./title-slot.tsx";
import "./dialog.css";
import "./other-icons.ts";
import "./screen.css";

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** Stays in view under the thumb while the rest scrolls. */
  actions?: ComponentChildren;
}

export function Dialog({ title, children, actions }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    dialog.onclose = closeDialog;
    return () => {
      dialog.onclose = null;
      // Closing, rather than just removing it, hands the focus back to whatever opened it.
      dialog.close();
    };
  }, []);
  // A drag across the dialog's edge, as in selecting text, also ends in a click on the backdrop.
  const isTapOutside = useRef(false);
  function press({ target }: PointerEvent): void {
    isTapOutside.current = target === element.current;
  }
  function release({ target }: PointerEvent): void {
    isTapOutside.current &&= target === element.current;
  }
  const dismiss = ({ target }: MouseEvent): unknown =>
    target === element.current && isTapOutside.current && closeDialog();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog natively.
    <dialog ref={element} aria-labelledby={titleId} onPointerDown={press} onPointerUp={release} onClick={dismiss}>
      <div class="dialog-top">
        <TitleSlot inDialog>
          <h2 id={titleId}>{title}</h2>
        </TitleSlot>
        <Button class="quiet" icon="close" label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}
