import { useLayoutEffect } from "preact/hooks";

/** For covering secrets: whoever picks the phone up next may not be the GM. */
export function useWhenPutAway(cover: () => void): void {
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  });
}
