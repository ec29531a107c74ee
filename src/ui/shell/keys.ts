/** Presses whichever button in view declares the key in `aria-keyshortcuts`. */
export function pressShortcut(event: KeyboardEvent, singleKeysOn: boolean): void {
  const target = event.target as Element;
  const key = event.key === " " ? "Space" : event.key.toUpperCase();
  const isUndoChord = (event.ctrlKey || event.metaKey) && key === "Z" && !event.shiftKey;
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && singleKeysOn;
  if (event.repeat || !(isPlain || isUndoChord) || target.closest("input,textarea,select")) return;
  if (key === "Space" && target.closest("button,summary")) return;
  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document;
  const button = scope.querySelector<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}
