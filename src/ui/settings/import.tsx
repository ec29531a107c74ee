import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { partyOf, titleOf } from "../../campaign/campaign-state.ts";
import type { Backup } from "../../storage/backup.ts";
import { openFile } from "../../storage/incoming.ts";
import { readCampaigns } from "../../storage/library.ts";
import { clashOf, type OnClash, restore, tableOf } from "../../storage/restore.ts";
import { performDurably, troubleOf } from "../../storage/session.ts";
import { Button } from "../controls/button.tsx";
import { closeDialogs, Dialog, openDialog } from "../controls/dialog.tsx";
import { Choice, FileButton, Problem } from "../controls/forms.tsx";
import { toast } from "../controls/toast.tsx";
import { useStored } from "../controls/use-stored.ts";
import { dateOf } from "../dates.ts";
import { ParcelDialog } from "../share/parcel-dialog.tsx";
import { listNames } from "../sheet-words.ts";
import { messageOf, TROUBLES } from "../shell/troubles.ts";
import { plural } from "../words.ts";

const CLASH_CHOICES: Record<OnClash, [label: string, effect: string]> = {
  "keep both": ["Keep both", "The backup’s version is added beside yours."],
  replace: ["Replace mine", "Yours moves to Recently deleted, where you can still get it back."],
};

function RestoreDialog({ backup }: { backup: Backup }): JSX.Element {
  const here = useStored(readCampaigns) ?? [];
  const [onClash, setOnClash] = useState<OnClash>("keep both");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const { campaigns, solo, unreadable } = backup;
  const games = new Set([solo.game, ...solo.log.map(({ game }) => game)].flatMap((game) => game?.id ?? [])).size;
  async function confirm(): Promise<void> {
    setBusy(true);
    try {
      await performDurably(restore(backup, onClash, Date.now()));
      closeDialogs();
      toast("The backup is restored.");
    } catch (error) {
      setProblem(`${TROUBLES[troubleOf(error)]} Nothing was restored, and nothing was changed.`);
      setBusy(false);
    }
  }
  const actions = (
    <Button class="primary" off={busy} onClick={confirm}>
      {busy ? "Working…" : "Restore this backup"}
    </Button>
  );
  return (
    <Dialog title={`Backup of ${dateOf(backup.exportedAt)}`} actions={actions}>
      <Problem text={problem} />
      <ul class="stack">
        {campaigns.map((campaign, index) => (
          <li key={index}>
            <b>{titleOf(tableOf(campaign))}</b> {campaign.deletedAt && <span class="tag">deleted</span>}
            {!busy && clashOf(campaign, here) && <span class="tag">already here</span>}
            <p class="aside">
              {listNames(partyOf(tableOf(campaign)).map(({ name }) => name))} ·{" "}
              {plural(campaign.log.length, "log entry", "log entries")}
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
      {campaigns.some((campaign) => clashOf(campaign, here)) ? (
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
    try {
      const incoming = await openFile(file);
      openDialog("backup" in incoming ? <RestoreDialog {...incoming} /> : <ParcelDialog {...incoming} />);
      setStatus({});
    } catch (error) {
      setStatus({ problem: `${messageOf(error)} Nothing was changed.` });
    }
  }
  return (
    <>
      <FileButton label={label} onFile={open} />
      {status.reading && <p class="aside">Reading the file…</p>}
      <Problem text={status.problem} />
    </>
  );
}
