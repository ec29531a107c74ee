import { useLayoutEffect } from "preact/hooks";
import { isSame } from "../../../campaign/same.ts";
import { useApp } from "../../parts/use-app.ts";

/** Longer than it takes to see a change and stop a finger that is on its way down. */
const UNSEEN_MS = 450;

/** The parts that decide what the main buttons do. */
const IN_PLAY = ["felt", "fight", "call"] as const;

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
    let last = snapshot.peek();
    return snapshot.subscribe((now) => {
      const isOwn = !isSame(now.bookkeeping.applied[0], last.bookkeeping.applied[0]);
      const hasPlayMoved = IN_PLAY.some((part) => !isSame(now.parts[part], last.parts[part]));
      last = now;
      if (isOwn || !hasPlayMoved) return;
      const before = mainButtons();
      requestAnimationFrame(() => mainButtons() !== before && ignoreTapsUnderWay());
    });
  }, []);
}
