import { useLayoutEffect } from "preact/hooks";
import type { SoloState } from "../../../state/solo.ts";
import { soloOf } from "../../../state/solo.ts";
import { useApp } from "../../parts/use-app.ts";
/** The solo game's stored state. Nothing while it first loads. */
export function useSolo(): SoloState["snapshot"]["value"] {
  const solo = soloOf(useApp());
  useLayoutEffect(() => {
    if (!solo.snapshot.peek()) void solo.load();
  }, []);
  return solo.snapshot.value;
}
