import { signal } from "@preact/signals";
/** Whether the GM has uncovered the secrets. They are covered again on the tray, and when the phone is put away. */
export const isGmView = signal(false);

export function showSecrets(show: boolean): void {
  isGmView.value = show;
}
