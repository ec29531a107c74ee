import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../parts/use-app.ts";

/** Longer than it takes to see a change and stop a finger that is on its way down. */
const UNSEEN_MS = 450;

let timer: ReturnType<typeof setTimeout> | undefined;

/** For a moment, the main buttons and the felt take no taps. */
export function ignoreTapsUnderWay(): void {
  const { classList } = document.documentElement;
  classList.add("just-changed");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("just-changed"), UNSEEN_MS);
}

const mainButtons = (): string =>
  [...document.querySelectorAll(":is(main, dialog) button.primary > span")].map((one) => one.textContent).join();

/** When another phone turns Roll into Apply, a tap meant for the one must not land on the other. */
export function useSteadyButtons(): void {
  const { snapshot } = useApp().campaign;
  useLayoutEffect(() => {
    let lastOwn: string | undefined;
    return snapshot.subscribe(({ bookkeeping }) => {
      const own = JSON.stringify(bookkeeping.applied[0] ?? null);
      const before = own === lastOwn ? mainButtons() : undefined;
      lastOwn = own;
      if (before !== undefined) requestAnimationFrame(() => mainButtons() !== before && ignoreTapsUnderWay());
    });
  }, []);
}
