import { signal } from "@preact/signals";
import type { JSX } from "preact";

const READING_MS = 4000;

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

/** A modal dialog covers the page's toast, so each dialog holds one too. */
export const Toast = (): JSX.Element => (
  <div class="toast" aria-live="polite">
    {shown.value && <p key={shown.value}>{shown.value.message}</p>}
  </div>
);
