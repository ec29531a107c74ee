import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../../state/app.ts";
import { closeDialogs, DialogStack } from "../kit/dialog-stack.tsx";
import { ErrorBoundary } from "../kit/error-boundary.tsx";
import { lazy, loadLazyComponents } from "../kit/lazy.tsx";
import { ParentPath, route } from "../kit/route.ts";
import { Toast, toast } from "../kit/toast.tsx";
import { AppContext, useApp } from "../parts/use-app.ts";
import { routeFor } from "./routes.tsx";
import { ScreenError } from "./screen-error.tsx";
import { Tabs } from "./tabs.tsx";
import "./shell.css";

/** Long enough for the tray to be painted and tapped before anything else is parsed. */
const FIRST_ROLL_MS = 200;

const Notices = lazy(async () => (await import("./notices.tsx")).Notices);

/** Stands in for the notices if their script cannot be fetched. */
function BareNotice(): JSX.Element | null {
  const { troubles } = useApp();
  return troubles.reading.value || troubles.damagedRecords.value ? (
    <p class="notice" role="alert">
      Some saved data cannot be read. It has not been touched.
    </p>
  ) : null;
}

/** Moves the keyboard's focus to each new screen, but not to the first. */
function useFocusOnArrival(address: string): { current: HTMLElement | null } {
  const main = useRef<HTMLElement>(null);
  const isLaunch = useRef(true);
  useLayoutEffect(() => {
    if (!isLaunch.current && document.activeElement?.closest("main") !== main.current) {
      main.current?.focus({ preventScroll: true });
    }
    isLaunch.current = false;
  }, [address]);
  return main;
}

/** True once the first roll has had its chance, when the services and the other screens start to load. */
function useStartWhenIdle(app: App): boolean {
  const [isStarted, setStarted] = useState(false);
  useLayoutEffect(() => {
    setTimeout(() => {
      setStarted(true);
      // With no connection on a first visit, the tray plays without them.
      import("./services.ts")
        .then(
          ({ startServices }) => startServices(app),
          () => {},
        )
        .then(loadLazyComponents);
    }, FIRST_ROLL_MS);
  }, []);
  return isStarted;
}

export function Shell({ app }: { app: App }): JSX.Element {
  const address = route.value.join("/");
  const { Screen, path, parent } = routeFor(route.value);
  const main = useFocusOnArrival(address);
  const isStarted = useStartWhenIdle(app);
  useSignalEffect(() => {
    document.documentElement.dataset.theme = app.prefs.value.theme;
  });
  // What is on screen, or half typed, belongs to the campaign that it was opened in.
  const campaignId = app.campaign.id.value;
  useLayoutEffect(closeDialogs, [campaignId]);
  useLayoutEffect(() => app.message.subscribe((said) => said && toast(said.message)), []);
  return (
    <AppContext.Provider value={app}>
      <ErrorBoundary fallback={() => <BareNotice />}>{isStarted ? <Notices /> : <BareNotice />}</ErrorBoundary>
      <main ref={main} key={address} tabIndex={-1}>
        <ErrorBoundary fallback={(error) => <ScreenError error={error} />}>
          <ParentPath.Provider value={parent}>
            <Screen key={campaignId} />
          </ParentPath.Provider>
        </ErrorBoundary>
      </main>
      <Tabs active={parent ?? path} />
      <DialogStack />
      <Toast />
    </AppContext.Provider>
  );
}
