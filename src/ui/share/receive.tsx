import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { parcelIn } from "../../storage/parcel.ts";
import { Button } from "../controls/button.tsx";
import { openDialog } from "../controls/dialog.tsx";
import { Problem } from "../controls/forms.tsx";
import { Panel, Screen } from "../controls/screen.tsx";
import { ImportButton } from "../settings/import.tsx";
import { route } from "../shell/route.ts";
import { messageOf } from "../shell/troubles.ts";
import { ParcelDialog } from "./parcel-dialog.tsx";

export function Receive(): JSX.Element {
  const [text, setText] = useState(route.peek()[1] ? location.href : "");
  const [problem, setProblem] = useState("");
  async function open(): Promise<void> {
    try {
      openDialog(<ParcelDialog parcel={await parcelIn(text)} />);
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  useLayoutEffect(() => {
    if (text) void open();
  }, []);
  return (
    <Screen title="Receive" parent="more">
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
        <Button class="primary" off={!text.trim()} onClick={open}>
          Preview
        </Button>
        <ImportButton label="Open a file" />
      </Panel>
      <p class="aside">To scan a QR code, use the phone’s camera. You see what it holds before anything is added.</p>
    </Screen>
  );
}
