import { computed, effect, untracked } from "@preact/signals";
import { checkProtection } from "../../device/persistence.ts";
import { onShake } from "../../device/shake.ts";
import { startOffline } from "../../device/updates.ts";
import { onResume } from "../../device/visibility.ts";
import { keepAwake } from "../../device/wake-lock.ts";
import { current, prefs } from "../../storage/current.ts";
import { PREFS_KEY } from "../../storage/keys.ts";
import { catchUp, onChange, queue } from "../../storage/session.ts";
import { followSolo } from "../../storage/solo.ts";
import { isDialogOpen } from "../controls/dialog.tsx";
import { toast } from "../controls/toast.tsx";
import { select } from "../seats.ts";
import { throwTest } from "../tray/throw.ts";
import { pressShortcut } from "./keys.ts";
import { route } from "./route.ts";

const PLAYING_SCREENS = ["", "party", "murky", "dice"];

/** The tray goes to whoever's turn comes up, but not on launch: that shows who was left selected. */
function followTurns(): void {
  const turn = computed(() => {
    const { fight } = current.value.parts;
    return fight && `${fight.round} ${fight.turn}`;
  });
  let seen = turn.peek();
  effect(() => {
    const { fight } = current.peek().parts;
    if (turn.value !== seen && fight) untracked(() => select(fight.turn));
    seen = turn.value;
  });
}

/** Some browsers put a question to the player, so this waits until there is something to protect. */
function protectOnFirstChange(): void {
  void checkProtection(false);
  const stop = onChange((writes) => {
    if (!writes || writes.has(PREFS_KEY)) return;
    stop();
    void checkProtection(true);
  });
}

function tintBrowserBars(): void {
  const theme = computed(() => prefs.value.theme);
  theme.subscribe(() =>
    requestAnimationFrame(() => {
      const { backgroundColor } = getComputedStyle(document.documentElement);
      document.querySelector('meta[name="theme-color"]')?.setAttribute("content", backgroundColor);
    }),
  );
}

/** All that runs beside the screens. Nothing here polls. */
export function startServices(): void {
  void startOffline(() => toast("Ready offline"));
  followSolo();
  followTurns();
  protectOnFirstChange();
  tintBrowserBars();
  onResume(catchUp);
  addEventListener("keydown", pressShortcut);
  effect(() => keepAwake(prefs.value.keepAwake && PLAYING_SCREENS.includes(route.value[0] ?? "")));
  const listensForShakes = computed(() => prefs.value.shake && !route.value[0]);
  effect(() => (listensForShakes.value ? onShake((event) => isDialogOpen() || throwTest(event)) : undefined));
  effect(() => {
    window.onbeforeunload = queue.value.length ? (event) => event.preventDefault() : null;
  });
}
