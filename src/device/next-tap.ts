/** Calls `listener` once, inside the player's next tap, where iOS allows what it refuses elsewhere. */
export function onNextTap(listener: () => unknown): () => void {
  const stop = (): void => removeEventListener("click", hear, true);
  function hear({ isTrusted }: Event): void {
    if (!isTrusted) return;
    stop();
    listener();
  }
  addEventListener("click", hear, true);
  return stop;
}
