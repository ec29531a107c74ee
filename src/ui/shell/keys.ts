/** Presses whichever button in view declares the key in `aria-keyshortcuts`. */
export function pressShortcut(event: KeyboardEvent, singleKeysOn: boolean): void {
  const target = event.target as Element;
  const isChord = event.ctrlKey || event.metaKey;
  const pressed = event.key === " " ? "Space" : event.key.toUpperCase();
  const key = isChord && event.shiftKey && pressed === "Z" ? "Y" : pressed;
  const isUndoChord = isChord && (key === "Z" || key === "Y");
  const isPlain = !isChord && !event.altKey && singleKeysOn;
  if (event.repeat || !(isPlain || isUndoChord) || target.closest("input,textarea,select")) return;
  if (key === "Space" && target.closest("button,summary")) return;
  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document;
  const button = scope.querySelector<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}
