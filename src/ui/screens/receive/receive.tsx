import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sharedItemIn } from "../../../state/sharing.ts";
import { explain } from "../../../state/troubles.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Problem } from "../../kit/forms.tsx";
import { route } from "../../kit/route.ts";
import { Panel, Screen } from "../../kit/screen.tsx";
import { ImportButton } from "../../parts/transfer/import.tsx";
import { ReceiveDialog } from "../../parts/transfer/receive-dialog.tsx";
import "./receive.css";

export function Receive(): JSX.Element {
  const [text, setText] = useState(route.peek()[1] ? location.href : "");
  const [problem, setProblem] = useState("");
  async function open(): Promise<void> {
    try {
      openDialog(<ReceiveDialog item={await sharedItemIn(text)} />);
      setProblem("");
    } catch (error) {
      setProblem(explain(error));
    }
  }
  useLayoutEffect(() => {
    if (text) void open();
  }, []);
  return (
    <Screen title="Receive">
      <Panel title="A character, monster or town">
        <label class="stack options">
          Paste the link, or the whole message that it came in
          <textarea
            class="link-box"
            rows={4}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <Problem text={problem} />
        <Button class="primary" disabled={!text.trim()} onClick={open}>
          Preview
        </Button>
        <ImportButton label="Open a file" />
      </Panel>
      <p class="aside">To scan a QR code, use the phone’s camera. You see what it holds before anything is added.</p>
    </Screen>
  );
}
