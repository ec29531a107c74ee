import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Fragment } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { LoadFailure } from "./lazy.tsx";
import { toast } from "./toast.tsx";

const open = signal<readonly JSX.Element[]>([]);

export const isDialogOpen = (): boolean => open.peek().length > 0;

export const countDialogs = (): number => open.value.length;

export function openDialog(dialog: JSX.Element): void {
  open.value = [...open.peek(), dialog];
}

/** Closes all but the `count` that were opened first. */
export function keepDialogs(count: number): void {
  open.value = open.peek().slice(0, count);
}

export const closeDialog = (): void => keepDialogs(open.peek().length - 1);

export const closeDialogs = (): void => keepDialogs(0);

/** Closes the dialogs once the change is saved; a refused one leaves them up, under its message. */
export async function closeAfter(saving: Promise<boolean>): Promise<boolean> {
  const saved = await saving;
  if (saved) closeDialogs();
  return saved;
}

const explainBreak = (error: unknown): void =>
  toast(
    error instanceof LoadFailure
      ? "That part of Porchlight has not loaded. Reload to fetch it."
      : "That panel broke. Nothing was changed.",
  );

export function DialogStack(): JSX.Element | null {
  const [error, reset] = useErrorBoundary(explainBreak);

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
