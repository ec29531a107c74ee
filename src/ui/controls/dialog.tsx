import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useErrorBoundary, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { Toast, toast } from "./toast.tsx";
import "./dialog.css";

const open = signal<readonly JSX.Element[]>([]);

export const isDialogOpen = (): boolean => open.peek().length > 0;

export function openDialog(dialog: JSX.Element): void {
  open.value = [...open.peek(), dialog];
}

export function closeDialog(): void {
  open.value = open.peek().slice(0, -1);
}

export function closeDialogs(): void {
  open.value = [];
}

/** Closes the dialogs once the change is saved; a refused one leaves them up, under its message. */
export async function closeAfter(saving: Promise<boolean>): Promise<boolean> {
  const saved = await saving;
  if (saved) closeDialogs();
  return saved;
}

addEventListener("hashchange", closeDialogs);

export function Dialogs(): JSX.Element | null {
  const [error, reset] = useErrorBoundary(() => toast("That panel broke. Nothing was changed."));
  useLayoutEffect(() => {
    if (!error) return;
    closeDialogs();
    reset();
  }, [error]);
  if (error) return null;
  return (
    <>
      {open.value.map((dialog, depth) => (
        <Fragment key={depth}>{dialog}</Fragment>
      ))}
    </>
  );
}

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
  const dismiss = (event: MouseEvent): unknown => event.target === element.current && closeDialog();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog natively.
    <dialog ref={element} aria-labelledby={titleId} onClick={dismiss}>
      <div class="dialog-top">
        <h2 id={titleId}>{title}</h2>
        <Button class="quiet" icon="close" label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <Toast />
    </dialog>
  );
}
