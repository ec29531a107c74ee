export function onResume(listener: () => unknown): void {
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
