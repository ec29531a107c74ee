import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import { Problem } from "../../kit/forms.tsx";
import { Empty } from "../../kit/screen.tsx";
import { useOnVisibilityChange } from "../../kit/use-on-visibility-change.ts";
import { type ScanTrouble, Viewfinder } from "./viewfinder.tsx";

const TROUBLES: Record<ScanTrouble, { title: string; advice: string; canRetry?: true }> = {
  denied: {
    title: "The camera is not allowed",
    advice: "Allow it for Porchlight in your browser’s or phone’s settings, or ask for the link instead.",
    canRetry: true,
  },
  busy: {
    title: "The camera is not answering",
    advice: "Close any other app that is using it, or ask for the link instead.",
    canRetry: true,
  },
  reader: { title: "The scanner did not load", advice: "Reload Porchlight to fetch it, or ask for the link instead." },
  missing: { title: "No camera found", advice: "Ask for the link instead." },
  insecure: {
    title: "No camera at this address",
    advice: "Porchlight came over plain http, where browsers keep the camera off. Ask for the link instead.",
  },
};

interface ScanDialogProps {
  /** Either takes the code's text and closes the dialog, or says what is wrong with it, and scanning goes on. */
  onScan(text: string): Promise<string | undefined>;
}

export function ScanDialog({ onScan }: ScanDialogProps): JSX.Element {
  const [trouble, setTrouble] = useState<ScanTrouble>();
  const [problem, setProblem] = useState<string>();
  const [isPutAway, setPutAway] = useState(document.hidden);
  useOnVisibilityChange(() => setPutAway(document.hidden));
  const told = trouble && TROUBLES[trouble];
  const actions = (
    <>
      <Button onClick={closeDialog}>Paste a link instead</Button>
      {told?.canRetry && (
        <Button class="primary" onClick={() => setTrouble(undefined)}>
          Try again
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Scan a QR code" actions={actions}>
      {told ? (
        <div role="alert">
          <Empty icon="scan" title={told.title}>
            {told.advice}
          </Empty>
        </div>
      ) : (
        <>
          {/* Above the picture, so that the picture stays put when this appears. */}
          <Problem text={problem} />
          {!isPutAway && <Viewfinder onCode={async (text) => setProblem(await onScan(text))} onTrouble={setTrouble} />}
        </>
      )}
    </Dialog>
  );
}
