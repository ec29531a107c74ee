/** Like the other `on…` functions here, it returns what stops the listening. */
export function onVisibilityChange(listener: () => unknown): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export const onResume = (listener: () => unknown): (() => void) =>
  onVisibilityChange(() => document.hidden || listener());
