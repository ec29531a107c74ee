import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { keepTrying } from "../../device/keep-trying.ts";
import { Button } from "../kit/button.tsx";
import { Empty, Screen } from "../kit/screen.tsx";
import { useApp } from "../parts/use-app.ts";
import { Notice } from "./notice.tsx";

// The live table's script is no part of the install. It is fetched by a phone that hosts or joins, and kept from then.

const NOT_LOADED = "The live table needs a connection, and any update that is waiting.";

const live = signal<typeof import("../screens/live/live.tsx") | "failed">();
let isWanted = false;

async function load(): Promise<boolean> {
  live.value = await import("../screens/live/live.tsx").catch(() => "failed" as const);
  return live.peek() !== "failed";
}

function liveCode(): typeof live.value {
  if (!isWanted) keepTrying(load);
  isWanted = true;
  return live.value;
}

export function LiveBarGate(): JSX.Element | null {
  const { scope, bookkeeping } = useApp().campaign.snapshot.value;
  const code = bookkeeping.isLive && liveCode();
  if (!code) return null;
  if (code !== "failed") return <code.LiveBar key={scope} />;
  return (
    <Notice text={`Not connected. ${NOT_LOADED}`}>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Notice>
  );
}

export function TableGate(): JSX.Element {
  const code = liveCode();
  if (!code) return <p class="empty loading">Setting the table…</p>;
  if (code !== "failed") return <code.TableRoute />;
  return (
    <Screen title="Live table" actions={<Button onClick={() => location.reload()}>Try again</Button>}>
      <Empty icon="people" title="Not connected">
        {NOT_LOADED}
      </Empty>
    </Screen>
  );
}
