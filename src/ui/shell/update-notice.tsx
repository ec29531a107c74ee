import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { acceptUpdate, isUpdateWaiting } from "../../device/updates.ts";
import { Button } from "../kit/button.tsx";
import { route } from "../kit/route.ts";
import { toast } from "../kit/toast.tsx";
import { useApp } from "../parts/use-app.ts";
import { Notice } from "./notice.tsx";

/** Nobody is in mid-play on these screens, so an update that was put off is offered there. */
const ALWAYS_OFFERED_ON = ["more", "settings"];

export function UpdateNotice(): JSX.Element | null {
  const { troubles } = useApp();
  const [isPutOff, setPutOff] = useState(false);
  const canPutOff = !ALWAYS_OFFERED_ON.includes(route.value.join("/")) && troubles.reading.value !== "format";
  if (!isUpdateWaiting.value || (isPutOff && canPutOff)) return null;
  function putOff(): void {
    setPutOff(true);
    toast("The update will wait under More.");
  }
  async function update(): Promise<void> {
    // Waits for any save in flight, and gives the waiting changes a last try.
    await troubles.retry();
    if (troubles.isAtRisk.value && troubles.saving.value !== "format")
      toast("Some changes are not saved yet. Export a backup, then reload.");
    else acceptUpdate();
  }
  return (
    <Notice text="An update is ready.">
      <Button onClick={update}>Update now</Button>
      {canPutOff && (
        <Button class="quiet" onClick={putOff}>
          Later
        </Button>
      )}
    </Notice>
  );
}
