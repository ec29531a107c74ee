import { computed, effect } from "@preact/signals";
import { Fragment, h } from "preact";
import { onNextTap } from "../../device/next-tap.ts";
import { startOffline } from "../../device/offline.ts";
import { checkProtection } from "../../device/persistence.ts";
import { allowMotion, onShake } from "../../device/shake.ts";
import { wakeAudio } from "../../device/sound.ts";
import { followTheme } from "../../device/theme.ts";
import { onResume, onVisibilityChange } from "../../device/visibility.ts";
import { keepAwake } from "../../device/wake-lock.ts";
import type { App } from "../../state/app.ts";
import { onDataChange } from "../../state/query.ts";
import { dateOf } from "../kit/dates.ts";
import { closeDialogs, isDialogOpen } from "../kit/dialog-stack.tsx";
import { loadDisplayFont } from "../kit/display-font.ts";
import { loadLazyComponents } from "../kit/lazy.tsx";
import { route } from "../kit/route.ts";
import { toast, toastWhenFree } from "../kit/toast.tsx";
import { diceOnScreen } from "../parts/dice/throw-dice.ts";
import { isGmView } from "../parts/gm-view.ts";
import { emblemDrawer } from "../parts/sheets/emblem.tsx";
import { drawingOf } from "../parts/sheets/emblem-drawings.ts";
import { Drama } from "../screens/tray/drama.tsx";
import { throwTest } from "../screens/tray/throw.ts";
import { feltDrama } from "../screens/tray/tray-felt.tsx";
import { warmUpFirstRoll } from "../screens/tray/warm-up.tsx";
import { pressShortcut } from "./keys.ts";
import { RecapOffer } from "./recap-offer.tsx";
import { routeFor } from "./routes.tsx";

// One script holds both, so that the offer of an update cannot go missing by itself.
export { Notices } from "./notices.tsx";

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

/** iOS forgets its permission at every launch, and asks only inside a tap. */
const askForMotionAgain = ({ setPrefs }: App): (() => void) =>
  onNextTap(async () => {
    if (await allowMotion()) return;
    toast("Shake to roll is off: this browser will not share the phone’s motion.");
    await setPrefs({ shake: false });
  });

function coverSecretsWhenUnattended(): void {
  const cover = (): void => {
    if (isGmView.peek()) closeDialogs();
    isGmView.value = false;
  };
  onVisibilityChange(cover);
  route.subscribe(([screen]) => (!screen || screen === "party" || screen === "log") && cover());
}

/** All that runs beside the screens. Nothing here polls: only a failed download is tried again, a few times. */
export function startServices(app: App): void {
  const { prefs, troubles } = app;
  emblemDrawer.value = drawingOf;
  feltDrama.value = () => h(Fragment, null, h(Drama, null), h(RecapOffer, null));

  startOffline(() => toastWhenFree("Ready offline"));
  protectOnFirstChange(app);
  followTheme(computed(() => prefs.value.theme));
  onResume(troubles.retry);
  coverSecretsWhenUnattended();
  addEventListener("keydown", (event) => pressShortcut(event, prefs.peek().keys));
  whileTrue(() => prefs.value.keepAwake && !!routeFor(route.value).keepsAwake, keepAwake);
  whileTrue(
    () => prefs.value.shake,
    () => askForMotionAgain(app),
  );
  whileTrue(
    () => prefs.value.shake && !route.value[0],
    () =>
      onShake(
        (event) => isDialogOpen() || throwTest(app, event),
        () => isDialogOpen() || diceOnScreen.current?.rattle(),
      ),
  );
  whileTrue(
    () => prefs.value.sound,
    () => {
      addEventListener("pointerup", wakeAudio);
      addEventListener("keydown", wakeAudio);
      return () => {
        removeEventListener("pointerup", wakeAudio);
        removeEventListener("keydown", wakeAudio);
      };
    },
  );
  effect(() => {
    window.onbeforeunload = troubles.isAtRisk.value ? (event) => event.preventDefault() : null;
  });
  void loadDisplayFont()
    .then(() => warmUpFirstRoll(app))
    .then(app.loadEveryCommand)
    .then(loadLazyComponents);
  // A browser's first date is slow to format, which would hold up the log and the record.
  setTimeout(() => dateOf(0));
}
