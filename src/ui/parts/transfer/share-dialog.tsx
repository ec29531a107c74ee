import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { knownPartOfSheet } from "../../../campaign/sheet-words.ts";
import { canShareFiles, fileStem } from "../../../device/files.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { knownPartOf, type Town } from "../../../small-towns/town.ts";
import { townAsText } from "../../../small-towns/town-text.ts";
import type { SharedItem } from "../../../state/sharing.ts";
import { fileTextOf, linkPath, sheetToShare } from "../../../state/sharing.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Switch } from "../../kit/forms.tsx";
import { saveFile, shareFile } from "../../kit/send-file.tsx";
import { copyText, sendText } from "../../kit/send-text.ts";
import { isGmView } from "../gm-view.ts";
import { useApp } from "../use-app.ts";
import { QrCode } from "./qr-code.tsx";

/** A denser code than this is hard for one phone to read off another's screen. */
const LONGEST_QR_LINK = 1200;

const ONLY_KNOWN = "This sends only what the players know. Secret entries, the premise and the GM’s notes stay here.";

const KNOWN_MONSTER = "This leaves out its secrets. For another GM, uncover them on its card first.";
const WHOLE_MONSTER = "This includes its secrets, so it is for another GM. For players, cover them first.";

function ShareDialog({ name, item, note }: { name: string; item: SharedItem; note?: string }): JSX.Element {
  const [made, setMade] = useState<{ link?: string }>();
  useLayoutEffect(() => {
    void linkPath(item).then((path) => setMade({ link: path && new URL(`#/${path}`, location.href).href }));
  }, []);
  const link = made?.link;
  const actions = (
    <>
      <Button onClick={() => (canShareFiles() ? shareFile : saveFile)(`${fileStem(name)}.json`, fileTextOf(item))}>
        As a file
      </Button>
      {link && <Button onClick={() => copyText(name, link)}>Copy link</Button>}
      {link && "share" in navigator && (
        <Button class="primary" onClick={() => sendText(name, link)}>
          Send link
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={`Hand over ${name}`} actions={actions}>
      {note && <p>{note}</p>}
      {link && link.length <= LONGEST_QR_LINK ? (
        <QrCode link={link} />
      ) : (
        made && (
          <p>
            {link
              ? "This is too big for a QR code. Send the link or a file."
              : "This is too big for a QR code or a link. Send it as a file."}
          </p>
        )
      )}
      {link && (
        <input readOnly aria-label="Link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      )}
      <p class="aside">
        They get a copy as it is now, and no server sees it. On an iPhone, scan or paste it in the installed app, under
        More, Receive.
      </p>
    </Dialog>
  );
}

export function ShareSheetDialog({ sheet }: { sheet: Sheet }): JSX.Element {
  const app = useApp();
  const [isWhole] = useState(isGmView.peek());
  const item = sheetToShare(app, isWhole ? sheet : knownPartOfSheet(sheet));
  return (
    <ShareDialog name={sheet.name} item={item} note={sheet.monster && (isWhole ? WHOLE_MONSTER : KNOWN_MONSTER)} />
  );
}

export function ShareTownDialog({ town: whole }: { town: Town }): JSX.Element {
  const [withSecrets, setWithSecrets] = useState(false);
  const isWhole = withSecrets && isGmView.value;
  const town = isWhole ? whole : knownPartOf(whole);
  const note = isWhole ? "This includes the town’s secrets, so it is for another GM." : ONLY_KNOWN;
  const actions = (
    <>
      <Button onClick={() => openDialog(<ShareDialog name={town.name} item={{ town }} note={note} />)}>
        Link or QR code
      </Button>
      <Button class="primary" onClick={() => sendText(town.name, townAsText(town))}>
        Share as text
      </Button>
    </>
  );
  return (
    <Dialog title={`Share ${town.name}`} actions={actions}>
      <p>{note}</p>
      {isGmView.value && <Switch label="Include the secrets" on={isWhole} onChange={setWithSecrets} />}
      <p class="written aside">{townAsText(town)}</p>
    </Dialog>
  );
}
