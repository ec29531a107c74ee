import { signal } from "@preact/signals";

/** Whether the browser has promised not to clear the data by itself. Unknown until it has been asked. */
export const isProtected = signal<boolean>();

export async function checkProtection(ask: boolean): Promise<void> {
  const answer = ask ? navigator.storage?.persist() : navigator.storage?.persisted();
  isProtected.value = (await answer?.catch(() => false)) ?? false;
}
