import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../../campaign/campaign-state.ts";
import { explain } from "../../../state/explain.ts";
import type { Backup, OnClash } from "../../../state/restoring.ts";
import { openFile, previewQuery, restoreBackup } from "../../../state/restoring.ts";
import { Button } from "../../kit/button.tsx";
import { dateOf } from "../../kit/dates.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialogs, openDialog } from "../../kit/dialog-stack.tsx";
import { Choice, FileButton, Problem } from "../../kit/forms.tsx";
import { route } from "../../kit/route.ts";
import { toast } from "../../kit/toast.tsx";
import { plural } from "../../kit/words.ts";
import { listNames } from "../sheets/list-names.ts";
import { useApp } from "../use-app.ts";
import { useQuery } from "../use-query.ts";
import { ReceiveDialog } from "./receive-dialog.tsx";
import { lastRestore, RestoreReport } from "./restore-report.tsx";

const CLASH_CHOICES: Record<OnClash, [label: string, effect: string]> = {
  "keep both": ["Keep both", "The backup’s version is added beside yours."],
  replace: ["Replace mine", "Yours moves to Recently deleted, where you can still get it back."],
};

const STANDINGS = { clash: "already here, but different", identical: "already here: skipped" };

function RestoreDialog({ backup }: { backup: Backup }): JSX.Element | null {
  const app = useApp();
  const campaigns = useQuery(previewQuery(backup));
  const [onClash, setOnClash] = useState<OnClash>("keep both");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  if (!campaigns) return null;
  const { solo, unreadable } = backup;
  const games = new Set([solo.game, ...solo.log.map(({ game }) => game)].flatMap((game) => game?.id ?? [])).size;
  async function confirm(): Promise<void> {
    const openedIn = app.campaign.id.peek();
    setBusy(true);
    try {
      lastRestore.value = { restored: await restoreBackup(app, backup, onClash), shownAt: route.value };
      // Opening another campaign has closed it already, and whatever has been opened since must stay.
      if (app.campaign.id.peek() === openedIn) closeDialogs();
      toast(`The backup is restored. ${titleOf(app.campaign.state.value)} is open.`);
    } catch (error) {
      setProblem(`${explain(error)} Nothing was restored, and nothing was changed.`);
      setBusy(false);
    }
  }
  const actions = (
    <Button class="primary" disabled={busy} onClick={confirm}>
      {busy ? "Working…" : "Restore this backup"}
    </Button>
  );
  return (
    <Dialog title={`Backup of ${dateOf(backup.exportedAt)}`} actions={actions}>
      <Problem text={problem} />
      <ul class="stack">
        {campaigns.map((campaign, index) => (
          <li key={index}>
            <b>{campaign.title}</b> {campaign.isDeleted && <span class="tag">deleted</span>}
            {!busy && campaign.standing !== "new" && <span class="tag">{STANDINGS[campaign.standing]}</span>}
            <p class="aside">
              {listNames(campaign.names)} · {plural(campaign.logEntries, "log entry", "log entries")}
            </p>
          </li>
        ))}
        <li>
          <b>Murky County</b>
          <p class="aside">{plural(games, "game")}</p>
        </li>
      </ul>
      {unreadable.length > 0 && (
        <p class="aside">It also carries {plural(unreadable.length, "unreadable record")}, kept aside.</p>
      )}
      {campaigns.some(({ standing }) => standing === "clash") ? (
        <>
          <Choice
            label="For a campaign that is already here"
            options={Object.keys(CLASH_CHOICES) as OnClash[]}
            value={onClash}
            nameOf={(choice) => CLASH_CHOICES[choice][0]}
            onChoose={setOnClash}
          />
          <p class="aside">{CLASH_CHOICES[onClash][1]}</p>
        </>
      ) : (
        <p class="aside">Restoring only adds. Everything on this phone stays.</p>
      )}
    </Dialog>
  );
}

/** Opens a backup, or a character, monster or town that came as a file. */
export function ImportButton({ label }: { label: string }): JSX.Element {
  const [status, setStatus] = useState<{ problem?: string; reading?: boolean }>({});
  async function open(file: File): Promise<void> {
    setStatus({ reading: true });
    lastRestore.value = undefined;
    try {
      const incoming = await openFile(file);
      openDialog("backup" in incoming ? <RestoreDialog {...incoming} /> : <ReceiveDialog {...incoming} />);
      setStatus({});
    } catch (error) {
      setStatus({ problem: `${explain(error)} Nothing was changed.` });
    }
  }
  return (
    <>
      <FileButton label={label} onFile={open} />
      {status.reading && <p class="aside">Reading the file…</p>}
      <Problem text={status.problem} />
      <RestoreReport />
    </>
  );
}
