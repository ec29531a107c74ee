import { signal } from "@preact/signals";
/** Whether the GM has uncovered the secrets. Going to the tray, board or log covers them again, as when the phone is put away. */
export const isGmView = signal(false);

export function showSecrets(show: boolean): void {
  isGmView.value = show;
}
