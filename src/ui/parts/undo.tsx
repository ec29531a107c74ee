import type { JSX } from "preact";
import { UndoButton } from "../kit/button.tsx";
import { toast } from "../kit/toast.tsx";
import { useApp } from "./use-app.ts";
/** Names what it took back, unless that shows as a change in `inView`. */
export function CampaignUndo({ inView = () => "" }: { inView?(): string }): JSX.Element {
  const { campaign } = useApp();
  const { latest } = campaign.snapshot.value.bookkeeping;
  async function undo(): Promise<void> {
    const before = inView();
    if (await campaign.undo()) toast(inView() === before ? `Undone: ${latest?.label}` : undefined);
  }
  return <UndoButton latest={latest} onUndo={undo} />;
}
