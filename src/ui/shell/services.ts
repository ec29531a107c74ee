import { computed, effect } from "@preact/signals";
import { checkProtection } from "../../device/persistence.ts";
import { onShake } from "../../device/shake.ts";
import { startOffline } from "../../device/updates.ts";
import { onResume } from "../../device/visibility.ts";
import { keepAwake } from "../../device/wake-lock.ts";
import type { App } from "../../state/app.ts";
import { onDataChange } from "../../state/query.ts";
import { dateOf } from "../kit/dates.ts";
import { isDialogOpen } from "../kit/dialog-stack.tsx";
import { route } from "../kit/route.ts";
import { toast } from "../kit/toast.tsx";
import { throwTest } from "../screens/tray/throw.ts";
import { pressShortcut } from "./keys.ts";
import { routeFor } from "./routes.tsx";

/** Runs `start` whenever `isWanted` becomes true, and what that returned when it stops being so. */
function whileTrue(isWanted: () => boolean, start: () => () => void): void {
  const wanted = computed(isWanted);
  effect(() => (wanted.value ? start() : undefined));
}

/** Some browsers put a question to the player, so this waits until there is something to protect. */
function protectOnFirstChange(app: App): void {
  void checkProtection(false);
  const stop = onDataChange(app, (isOwn) => {
    if (!isOwn) return;
    stop();
    void checkProtection(true);
  });
}

function tintBrowserBars({ prefs }: App): void {
  const theme = computed(() => prefs.value.theme);
  theme.subscribe(() =>
    requestAnimationFrame(() => {
      const { backgroundColor } = getComputedStyle(document.documentElement);
      document.querySelector('meta[name="theme-color"]')?.setAttribute("content", backgroundColor);
    }),
  );
}

/** All that runs beside the screens. Nothing here polls. */
export function startServices(app: App): void {
  const { prefs, troubles } = app;
  void startOffline(() => toast("Ready offline"));
  protectOnFirstChange(app);
  tintBrowserBars(app);
  onResume(troubles.retry);
  addEventListener("keydown", (event) => pressShortcut(event, prefs.peek().keys));
  whileTrue(() => prefs.value.keepAwake && !!routeFor(route.value).keepsAwake, keepAwake);
  whileTrue(
    () => prefs.value.shake && !route.value[0],
    () => onShake((event) => isDialogOpen() || throwTest(app, event)),
  );
  effect(() => {
    window.onbeforeunload = troubles.waitingChanges.value ? (event) => event.preventDefault() : null;
  });
  // A browser's first date is slow to format, which would hold up the log and the record.
  setTimeout(() => dateOf(0));
}
