import { useState } from "preact/hooks";
import { LONGEST_DRAFT } from "../../campaign/limits.ts";
import { useApp } from "./use-app.ts";
/**
 * Text that outlives its field: it is stored with the open campaign under `name` as it is typed. Setting nothing
 * drops it.
 */
export function useDraft(name: string): [string | undefined, (text?: string) => void] {
  const { campaign } = useApp();
  const [scope] = useState(campaign.id.peek());
  const [draft, setDraft] = useState(campaign.state.peek().drafts?.[name]);
  function keep(text?: string): void {
    setDraft(text);
    if ((text?.length ?? 0) <= LONGEST_DRAFT) void campaign.setDraft(scope, name, text || undefined);
  }
  return [draft, keep];
}
