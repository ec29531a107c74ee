import { useEffect, useState } from "preact/hooks";

/** The first `step` items at once, and that many more after each paint, so that a long list opens as fast as a short one. */
export function useFirstFew<Item>(items: readonly Item[], step: number): readonly Item[] {
  const [count, setCount] = useState(step);
  const isDrawn = count >= items.length;
  useEffect(() => {
    if (items.length) setCount(isDrawn ? Infinity : count + step);
  }, [count, items.length > 0]);
  return items.slice(0, count);
}
