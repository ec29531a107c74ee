import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../../../state/explain.ts";
import { sharedItemIn } from "../../../state/sharing.ts";
import { Button } from "../../kit/button.tsx";
import { closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { Problem } from "../../kit/forms.tsx";
import { go, route } from "../../kit/route.ts";
import { Panel, Screen } from "../../kit/screen.tsx";
import { ImportButton } from "../../parts/transfer/import.tsx";
import { ReceiveDialog } from "../../parts/transfer/receive-dialog.tsx";
import { ScanDialog } from "../../parts/transfer/scan-dialog.tsx";
import "./receive.css";

const linkOpened = (): string => (route.peek()[1] ? new URL(`#/${route.peek().join("/")}`, location.href).href : "");

/** Opens an invite to a live table, if the text holds one. */
function openInvite(text: string): boolean {
  const path = /#\/(table\/join\/\S*)/.exec(text)?.[1];
  if (path) go(path);
  return !!path;
}

async function previewScanned(text: string): Promise<string | undefined> {
  if (openInvite(text)) return;
  if (!text.includes("#/receive/")) return "That code is not a Porchlight character, monster, town or invite.";
  try {
    const item = await sharedItemIn(text);
    closeDialog();
    openDialog(<ReceiveDialog item={item} />);
  } catch (error) {
    return explain(error);
  }
}

let lastOpened: readonly string[] | undefined;

export function Receive(): JSX.Element {
  const [text, setText] = useState(linkOpened);
  const [problem, setProblem] = useState("");
  async function open(): Promise<void> {
    if (openInvite(text)) return;
    try {
      openDialog(<ReceiveDialog item={await sharedItemIn(text)} />);
      setProblem("");
    } catch (error) {
      setProblem(explain(error));
    }
  }
  useLayoutEffect(() => {
    // Taking the item can open another campaign, which draws this screen afresh on its way out.
    if (text && route.peek() !== lastOpened) void open();
    lastOpened = route.peek();
  }, []);
  return (
    <Screen title="Receive">
      <Panel title="A character, monster, town or invite">
        <Button icon="scan" onClick={() => openDialog(<ScanDialog onScan={previewScanned} />)}>
          Scan a QR code
        </Button>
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
      <p class="aside">However it comes, you see what it holds before anything is added.</p>
    </Screen>
  );
}
