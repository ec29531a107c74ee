import { useLayoutEffect, useState } from "preact/hooks";
/** Whether the screen around the element is too tall to fit, as it is with very large text. */
export function useScrolls(element: { current: HTMLElement | null }): boolean {
  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const main = element.current?.closest("main") as HTMLElement;
    const observer = new ResizeObserver(() => setScrolls(main.scrollHeight > main.clientHeight + 1));
    for (const box of [main, ...main.children]) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return scrolls;
}
