import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../../state/app.ts";
import { useApp } from "../../parts/use-app.ts";
/** The solo game's stored state. Nothing while it first loads. */
export function useSolo(): App["solo"]["snapshot"]["value"] {
  const { solo } = useApp();
  useLayoutEffect(() => {
    if (!solo.snapshot.peek()) void solo.load();
  }, []);
  return solo.snapshot.value;
}
