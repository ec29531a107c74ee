import type { JSX } from "preact";
import type { Call } from "../../../campaign/campaign-state.ts";
import { Button } from "../../kit/button.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { useApp } from "../use-app.ts";

/** At a live table, has each player make the roll on their own phone. */
export function AskButton({ call, disabled }: { call: Omit<Call, "id" | "answers">; disabled?: boolean }): JSX.Element {
  const { campaign } = useApp();
  const isOneOpen = !!campaign.state.value.call;
  return (
    <Button
      class="primary"
      hint={isOneOpen ? "after the roll that you called" : `${call.sheets.length} chosen`}
      disabled={disabled || isOneOpen || !call.sheets.length}
      onClick={() => closeAfter(campaign.act({ type: "callForRoll", ...call }))}
    >
      Ask their phones
    </Button>
  );
}
