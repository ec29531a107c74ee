import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet, titleOf } from "../../../campaign/campaign-state.ts";
import { asMarkdown, diceLines, type JournalLine } from "../../../campaign/entry-text.ts";
import { PASSAGE_LIMIT, textProblem } from "../../../campaign/limits.ts";
import { download, fileStem } from "../../../device/files.ts";
import { outcomeOf } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import type { NumberedEntry } from "../../../state/log.ts";
import { logPageQuery, readEvening } from "../../../state/log.ts";
import { Button } from "../../kit/button.tsx";
import { dateOf, eveningOf, isoDateOf, timeOf } from "../../kit/dates.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, openDialog } from "../../kit/dialog-stack.tsx";
import { Empty, Screen } from "../../kit/screen.tsx";
import { useFirstFew } from "../../kit/use-first-few.ts";
import { slug } from "../../kit/words.ts";
import { shownDice } from "../../parts/dice/die.tsx";
import { SmallDice } from "../../parts/dice/small-dice.tsx";
import { DraftField } from "../../parts/text-field.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";
import { useQuery } from "../../parts/use-query.ts";
import "./log.css";

const PAGE = 25;
const SCREENFUL = 10;

const struckOf = ({ undone, amended }: NumberedEntry): JournalLine["struck"] =>
  undone ? "undone" : amended ? "amended" : undefined;

async function exportEvening(app: App, evening: number, who: string): Promise<void> {
  const { campaign } = app;
  const entries = await readEvening(app, who, evening, eveningOf);
  const title = [titleOf(campaign.state.value), findSheet(campaign.state.value, who)?.name].filter(Boolean).join(": ");
  const lines = entries.map((entry) => ({ ...entry, time: timeOf(entry.at), struck: struckOf(entry) }));
  download(
    `${fileStem(title)}-${isoDateOf(evening)}.md`,
    asMarkdown(`${title}, ${dateOf(evening)}`, lines),
    "text/markdown",
  );
}

function NoteDialog({ who }: { who: string }): JSX.Element {
  const { campaign } = useApp();
  const [text = "", setText] = useDraft("note");
  async function add(): Promise<void> {
    if (await closeAfter(campaign.act({ type: "addNote", text, sheets: who ? [who] : [] }))) setText(undefined);
  }
  const actions = (
    <Button class="primary" disabled={!!textProblem(text, PASSAGE_LIMIT, true)} onClick={add}>
      Add to the log
    </Button>
  );
  return (
    <Dialog title="What happened?" actions={actions}>
      <DraftField
        label="Note"
        limit={PASSAGE_LIMIT}
        value={text}
        focused
        onInput={(typed) => setText(typed || undefined)}
      />
    </Dialog>
  );
}

function LogItem({ entry }: { entry: NumberedEntry }): JSX.Element {
  const { roll } = entry;
  const struck = struckOf(entry);
  const Text = struck ? "s" : "div";
  return (
    <li class={entry.note ? "note" : ""}>
      <small>
        {timeOf(entry.at)} {struck && <b>{struck}</b>}
      </small>
      <Text>
        <p class="written" dir="auto">
          {entry.text} {roll && <b class={slug(outcomeOf(roll))}>{outcomeOf(roll)}</b>}
        </p>
        {roll && <SmallDice dice={shownDice(roll)} />}
        {diceLines(entry).map((line, index) => (
          <small key={index}>{line}</small>
        ))}
      </Text>
    </li>
  );
}

/** One page of the log, and then, when asked, the next. `after` is the evening that the page above ended in. */
function Pages({ who, from, after }: { who: string; from?: number; after?: number }): JSX.Element | null {
  const app = useApp();
  const { campaign, now } = app;
  const { scope } = campaign.snapshot.value;
  const [wantsMore, setWantsMore] = useState(false);
  const page = useQuery(logPageQuery(scope, who, from ? PAGE * 4 : PAGE, from), [scope, who, from]);
  const entries = useFirstFew(page?.entries ?? [], SCREENFUL);
  if (!page) return null;
  if (!from && !page.entries.length) {
    return (
      <Empty icon="list" title="Nothing written yet">
        Every roll, wound and scare is noted here as you play.
      </Empty>
    );
  }
  const evenings = [...new Set(entries.map(({ at }) => eveningOf(at)))];
  return (
    <>
      {evenings.map((evening) => (
        <section key={evening}>
          {evening !== after && (
            <div class="row evening">
              <h2>{evening === eveningOf(now()) ? "Today" : dateOf(evening)}</h2>
              <Button
                class="quiet"
                icon="inbox"
                label={`Export ${dateOf(evening)} as Markdown`}
                onClick={() => exportEvening(app, evening, who)}
              >
                Export
              </Button>
            </div>
          )}
          <ol class="entries">
            {entries.map((entry) => eveningOf(entry.at) === evening && <LogItem key={entry.number} entry={entry} />)}
          </ol>
        </section>
      ))}
      {page.older > 0 &&
        (wantsMore ? (
          <Pages who={who} from={page.older} after={evenings.at(-1)} />
        ) : (
          <Button onClick={() => setWantsMore(true)}>Show older</Button>
        ))}
    </>
  );
}

export function Log(): JSX.Element {
  const { campaign, seats } = useApp();
  const [who, setWho] = useState("");
  const actions = (
    <>
      <select aria-label="Whose entries" value={who} onChange={({ currentTarget }) => setWho(currentTarget.value)}>
        <option value="">Everyone</option>
        {seats.everyone.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Button class="primary" icon="pen" onClick={() => openDialog(<NoteDialog who={who} />)}>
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
      <Pages key={who} who={who} />
    </Screen>
  );
}
