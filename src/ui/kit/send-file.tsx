import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { canDownload, download, share, shareableFile } from "../../device/files.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { closeDialog, openDialog } from "./dialog-stack.tsx";
import { Problem } from "./forms.tsx";
/** All that a page can know of a file that it hands over. */
export type Delivery = "shared" | "downloading" | "not sent";

const shareNow = async (file: File): Promise<Delivery> => ((await share({ files: [file] })) ? "shared" : "not sent");

function FileReadyDialog({ file, onDone }: { file: File; onDone(delivery: Delivery): void }): JSX.Element {
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => () => onDone("not sent"), []);
  function finish(delivery: Delivery): void {
    onDone(delivery);
    closeDialog();
  }
  const actions = (
    <>
      {canDownload() && (
        <Button
          onClick={() => {
            download(file.name, file);
            finish("downloading");
          }}
        >
          Download it
        </Button>
      )}
      <Button
        class="primary"
        icon="share"
        onClick={() => shareNow(file).then(finish, () => setProblem("The browser would not share it."))}
      >
        Share or save it
      </Button>
    </>
  );
  return (
    <Dialog title="Your file is ready" actions={actions}>
      <p>{file.name}</p>
      <Problem text={problem} />
    </Dialog>
  );
}

/** A file can take so long to make that the browser no longer lets the tap share it. It then waits for another tap. */
export function shareFile(name: string, contents: BlobPart): Promise<Delivery> {
  const file = shareableFile(name, contents);
  return shareNow(file).catch(
    () => new Promise((resolve) => openDialog(<FileReadyDialog file={file} onDone={resolve} />)),
  );
}

export async function saveFile(name: string, contents: BlobPart): Promise<Delivery> {
  if (!canDownload()) return shareFile(name, contents);
  download(name, contents);
  return "downloading";
}
