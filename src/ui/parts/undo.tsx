import type { JSX } from "preact";
import type { UndoHistory } from "../../state/history.ts";
import { Button } from "../kit/button.tsx";
import { toast } from "../kit/toast.tsx";
import { useApp } from "./use-app.ts";

interface UndoProps {
  history: UndoHistory;
  /** Leaves out the word, where room is short. */
  compact?: boolean;
  onStep?(): void;
}

/** What a step changes may be out of sight, so each is named. */
export function UndoButtons({ history, compact, onStep }: UndoProps): JSX.Element {
  const [toUndo, toRedo] = [history.toUndo.value, history.toRedo.value];
  const { message } = useApp();
  async function step(take: () => Promise<boolean>, said: string): Promise<void> {
    onStep?.();
    const earlier = message.peek();
    if (await take()) toast(message.peek() === earlier ? said : `${said}. ${message.peek()?.message}`);
  }
  return (
    <>
      <Button
        class="undo"
        icon="undo"
        label={toUndo ? `Undo: ${toUndo}` : "Undo"}
        disabled={!toUndo}
        shortcut="Z"
        repeats
        onClick={() => step(history.undo, `Undone: ${toUndo}`)}
      >
        {compact ? undefined : "Undo"}
      </Button>
      <Button
        class="redo"
        icon="undo"
        label={toRedo ? `Redo: ${toRedo}` : "Redo"}
        disabled={!toRedo}
        shortcut="Y"
        repeats
        onClick={() => step(history.redo, `Redone: ${toRedo}`)}
      />
    </>
  );
}

export const CampaignUndo = ({ compact }: { compact?: boolean }): JSX.Element => (
  <UndoButtons history={useApp().campaign} compact={compact} />
);
