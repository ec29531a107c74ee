import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepTrying } from "../../device/keep-trying.ts";
import type { App } from "../../state/app.ts";
import { closeDialogs, DialogStack } from "../kit/dialog-stack.tsx";
import { ErrorBoundary } from "../kit/error-boundary.tsx";
import { ParentPath, route, useBackTrail } from "../kit/route.ts";
import { toast } from "../kit/toast.tsx";
import { AppContext, useApp } from "../parts/use-app.ts";
import { routeFor } from "./routes.tsx";
import { ScreenError } from "./screen-error.tsx";
import { Tabs } from "./tabs.tsx";
import "./shell.css";

/** Long enough for the tray to be painted and tapped before anything else is parsed. */
const FIRST_ROLL_MS = 200;

/** Stands in for the notices until their script has been fetched. */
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

/** Starts the services once the first roll has had its chance, and gives the notices that come with them. */
function useServices(app: App): JSX.Element | undefined {
  const [notices, setNotices] = useState<JSX.Element>();
  useLayoutEffect(() => {
    let services: typeof import("./services.ts") | undefined;
    async function start(): Promise<boolean> {
      // With no connection on a first visit, the tray plays without them.
      const fetched = await import("./services.ts").catch(() => undefined);
      if (fetched && !services) {
        services = fetched;
        services.startServices(app);
        setNotices(<services.Notices />);
      }
      return !!services;
    }
    setTimeout(keepTrying, FIRST_ROLL_MS, start);
  }, []);
  return notices;
}

export function Shell({ app }: { app: App }): JSX.Element {
  const address = route.value.join("/");
  const { Screen, path, parent } = routeFor(route.value);
  const main = useFocusOnArrival(address);
  const notices = useServices(app);
  useBackTrail(parent ?? path);
  useSignalEffect(() => {
    document.documentElement.dataset.theme = app.prefs.value.theme;
  });
  // What is on screen, or half typed, belongs to the campaign that it was opened in.
  const campaignId = app.campaign.id.value;
  useLayoutEffect(() => closeDialogs, [campaignId]);
  useLayoutEffect(() => app.message.subscribe((said) => said && toast(said.message)), []);
  return (
    <AppContext.Provider value={app}>
      <ErrorBoundary fallback={() => <BareNotice />}>{notices ?? <BareNotice />}</ErrorBoundary>
      <main ref={main} key={address} tabIndex={-1}>
        <ErrorBoundary fallback={(error) => <ScreenError error={error} />}>
          <ParentPath.Provider value={parent}>
            <Screen key={campaignId} />
          </ParentPath.Provider>
        </ErrorBoundary>
      </main>
      <Tabs active={parent ?? path} />
      <DialogStack />
    </AppContext.Provider>
  );
}
