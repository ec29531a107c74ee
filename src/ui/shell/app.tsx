import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { prefs } from "../../storage/current.ts";
import { damagedKeys, readTrouble } from "../../storage/session.ts";
import { Icon, type IconName } from "../controls/icon.tsx";
import { Toast } from "../controls/toast.tsx";
import { Tray } from "../tray/tray.tsx";
import { later, laterFailed, loadLater } from "./later.ts";
import { route } from "./route.ts";

const TABS: [path: string, label: string, icon: IconName][] = [
  ["", "Tray", "die"],
  ["party", "Party", "people"],
  ["town", "Town", "town"],
  ["murky", "Murky", "moon"],
  ["more", "More", "more"],
];

const UNDER_PARTY = ["sheet", "monsters"];

function Tabs(): JSX.Element {
  const [screen = ""] = route.value;
  const active = TABS.some(([path]) => path === screen) ? screen : UNDER_PARTY.includes(screen) ? "party" : "more";
  return (
    <nav class="tabs" aria-label="Screens">
      {TABS.map(([path, label, icon]) => (
        <a key={path} href={`#/${path}`} aria-current={path === active ? "page" : undefined}>
          <Icon name={icon} />
          {label}
        </a>
      ))}
    </nav>
  );
}

function Mishap({ title }: { title: string }): JSX.Element {
  return (
    <div class="empty" role="alert">
      <h1>{title}</h1>
      <p>Your characters and games are untouched.</p>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Reload
      </button>
      {later.value && <later.value.ExportButton />}
    </div>
  );
}

function Screen(): JSX.Element | null {
  const [error] = useErrorBoundary();
  if (error) return <Mishap title="This screen broke" />;
  if (!route.value[0]) return <Tray />;
  if (later.value) return <later.value.OtherScreen />;
  if (laterFailed.value) return <Mishap title="This screen did not load" />;
  void loadLater();
  return <p class="empty loading">Lighting the lamp…</p>;
}

function Faults(): JSX.Element | null {
  if (later.value) return <later.value.Notices />;
  if (!readTrouble.value && !damagedKeys.value.length) return null;
  void loadLater();
  return (
    <p class="notice" role="alert">
      Some saved data cannot be read. It has not been touched.
    </p>
  );
}

const Dialogs = (): JSX.Element | undefined => later.value && <later.value.Dialogs />;

export function App(): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const path = route.value.join("/");
  const launchPath = useRef<string | undefined>(path);
  useLayoutEffect(() => {
    if (launchPath.current === undefined && document.activeElement?.closest("main") !== main.current) {
      main.current?.focus({ preventScroll: true });
    }
    launchPath.current = undefined;
  }, [path]);
  useSignalEffect(() => {
    document.documentElement.dataset.theme = prefs.value.theme;
  });
  return (
    <>
      <Faults />
      <main ref={main} key={path} tabIndex={-1}>
        <Screen />
      </main>
      <Tabs />
      <Dialogs />
      <Toast />
    </>
  );
}
