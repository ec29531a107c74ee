import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet, titleOf } from "../../../campaign/campaign-state.ts";
import { asMarkdown } from "../../../campaign/entry-text.ts";
import { fileStem } from "../../../device/files.ts";
import type { App } from "../../../state/app.ts";
import type { LogView } from "../../../state/log.ts";
import { logPageQuery, readEntries } from "../../../state/log.ts";
import { Button } from "../../kit/button.tsx";
import type { Moment } from "../../kit/dates.ts";
import { dateOf, eveningOf, isoDateOf, timeOf } from "../../kit/dates.ts";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Empty, Screen } from "../../kit/screen.tsx";
import { saveFile } from "../../kit/send-file.tsx";
import { useFirstFew } from "../../kit/use-first-few.ts";
import { NoteDialog } from "../../parts/note-dialog.tsx";
import { RecapDialog } from "../../parts/sheets/recap-dialog.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useQuery } from "../../parts/use-query.ts";
import { LogItem, struckOf } from "./log-item.tsx";
import { EVERYONE, WhoseEntries } from "./whose-entries.tsx";
import "./log.css";

const PAGE = 25;
const SCREENFUL = 10;

const isIn = (evening: Moment, moment: Moment): boolean => eveningOf(moment).at === evening.at;

/** `name` is that of the sheet whose entries are shown. */
type NamedView = LogView & { name: string };

async function exportEvening(app: App, evening: Moment, view: NamedView): Promise<void> {
  // An export is for passing round, so it leaves out what was rolled in secret.
  const entries = await readEntries(app, view, (entry) => isIn(evening, entry) && !entry.secret);
  const title =
    titleOf(app.campaign.state.value) + (view.who && `: ${view.name}`) + (view.storyOnly ? ", the story" : "");
  const lines = entries.map((entry) => ({ ...entry, time: timeOf(entry), struck: struckOf(entry) }));
  await saveFile(`${fileStem(title)}-${isoDateOf(evening)}.md`, asMarkdown(`${title}, ${dateOf(evening)}`, lines));
}

/** One page of the log, and then, when asked, the next. `after` is the evening that the page above ended in. */
function Pages({ view, from, after }: { view: NamedView; from?: number; after?: Moment }): JSX.Element | null {
  const app = useApp();
  const [wantsMore, setWantsMore] = useState(false);
  const page = useQuery(logPageQuery(app, view, from ? PAGE * 4 : PAGE, from), [from]);
  const entries = useFirstFew(page?.entries ?? [], SCREENFUL);
  if (!page) return null;
  if (!from && !page.entries.length) {
    return (
      <Empty icon="list" title="Nothing written yet">
        {view.storyOnly
          ? "Notes, discoveries, fights and critical rolls make up the story."
          : "Every roll, wound and scare is noted here as you play."}
      </Empty>
    );
  }
  const evenings = [...new Map(entries.map(eveningOf).map((evening) => [evening.at, evening])).values()];
  return (
    <>
      {evenings.map((evening, index) => (
        <section key={evening.at}>
          {(index > 0 || evening.at !== after?.at) && (
            <div class="row evening">
              <h2>{isIn(evening, { at: app.clock.now() }) ? "Today" : dateOf(evening)}</h2>
              <Button
                class="quiet"
                icon="inbox"
                label={`Export ${dateOf(evening)} as Markdown`}
                onClick={() => exportEvening(app, evening, view)}
              >
                Export
              </Button>
            </div>
          )}
          <ol class="entries">
            {entries.map((entry) => isIn(evening, entry) && <LogItem key={entry.number} entry={entry} />)}
          </ol>
        </section>
      ))}
      {page.older > 0 &&
        (wantsMore ? (
          <Pages view={view} from={page.older} after={evenings.at(-1)} />
        ) : (
          <Button onClick={() => setWantsMore(true)}>Show older</Button>
        ))}
    </>
  );
}

export function Log(): JSX.Element {
  const { campaign } = useApp();
  const [chosen, setWho] = useState(EVERYONE);
  const [storyOnly, setStoryOnly] = useState(false);
  // Undo can send the chosen one back offstage.
  const who = findSheet(campaign.state.value, chosen.id)?.offstage ? EVERYONE : chosen;
  const actions = (
    <>
      <WhoseEntries who={who} onChoose={setWho} />
      <Button class="primary" icon="pen" onClick={() => openDialog(<NoteDialog who={who.id} />)}>
        Write a note
      </Button>
    </>
  );
  return (
    <Screen
      class="log"
      title="Log"
      subtitle={titleOf(campaign.state.value)}
      corner={<CampaignUndo />}
      actions={actions}
    >
      <div class="chips log-views">
        <Button pressed={storyOnly} onClick={() => setStoryOnly(!storyOnly)}>
          Story only
        </Button>
        <Button icon="book" onClick={() => openDialog(<RecapDialog />)}>
          Previously…
        </Button>
      </div>
      <Pages key={`${who.id} ${storyOnly}`} view={{ who: who.id, name: who.name, storyOnly }} />
    </Screen>
  );
}
