import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const READING_MS = 4000;
/** A screen reader speaks only changes to a region that it has already noticed, so a new slot starts empty. */
const NOTICING_MS = 150;

const shown = signal<{ message: string }>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** With no message, it takes down the one showing. */
export function toast(message?: string): void {
  shown.value = message ? { message } : undefined;
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = undefined;
  }, READING_MS);
}

/** For news that nobody asked for, which must not displace the answer to a tap. */
export function toastWhenFree(message: string): void {
  if (shown.peek()) setTimeout(toastWhenFree, READING_MS, message);
  else toast(message);
}

interface ToastProps {
  /** A modal dialog hides the page, so its slot comes before any of the page's. */
  inDialog?: boolean;
}

/** Those that are mounted. The last holds the message. */
let slots: object[] = [];
const holder = signal<object>();

function setSlots(mounted: object[]): void {
  slots = mounted;
  holder.value = undefined;
  setTimeout(() => {
    holder.value = slots.at(-1);
  }, NOTICING_MS);
}

/** A slot for messages, which fills its parent. Put it where it covers no control. */
export function Toast({ inDialog }: ToastProps): JSX.Element {
  const slot = useRef(null);
  useLayoutEffect(() => {
    setSlots(inDialog ? [...slots, slot] : [slot, ...slots]);
    return () => setSlots(slots.filter((other) => other !== slot));
  }, []);
  const said = holder.value === slot && shown.value;
  return (
    <div class="toast" aria-live="polite">
      {said && <p key={said}>{said.message}</p>}
    </div>
  );
}
