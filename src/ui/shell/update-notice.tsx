import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { acceptUpdate, isUpdateWaiting } from "../../device/updates.ts";
import { Button } from "../kit/button.tsx";
import { toast } from "../kit/toast.tsx";
import { useApp } from "../parts/use-app.ts";
import { Notice } from "./notice.tsx";
export function UpdateNotice(): JSX.Element | null {
  const { troubles } = useApp();
  const [isPutOff, setPutOff] = useState(false);
  if (!isUpdateWaiting.value || (isPutOff && troubles.reading.value !== "format")) return null;
  async function update(): Promise<void> {
    // Waits for any save in flight, and gives the waiting changes a last try.
    await troubles.retry();
    if (troubles.waitingChanges.value && troubles.saving.value !== "format")
      toast("Some changes are not saved yet. Export a backup, then reload.");
    else acceptUpdate();
  }
  return (
    <Notice text="An update is ready.">
      <Button onClick={update}>Update now</Button>
      <Button class="quiet" onClick={() => setPutOff(true)}>
        Later
      </Button>
    </Notice>
  );
}
