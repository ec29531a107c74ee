import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet, type LogEntry, titleOf } from "../../campaign/campaign-state.ts";
import { asMarkdown, diceLines, type JournalLine } from "../../campaign/entry-text.ts";
import { PASSAGE_LIMIT, textProblem } from "../../campaign/limits.ts";
import { download, fileStem } from "../../device/files.ts";
import { outcomeOf } from "../../small-towns/test.ts";
import { act, current, prefs, setPrefs, table } from "../../storage/current.ts";
import { entrySchema, type Numbered, readPage } from "../../storage/journal.ts";
import { query } from "../../storage/session.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, Dialog, openDialog } from "../controls/dialog.tsx";
import { shownDice } from "../controls/die.tsx";
import { Empty, Screen, TableUndo } from "../controls/screen.tsx";
import { SmallDice } from "../controls/small-dice.tsx";
import { DraftField } from "../controls/text-field.tsx";
import { useFirstFew } from "../controls/use-first-few.ts";
import { useStored } from "../controls/use-stored.ts";
import { dateOf, eveningOf, isoDateOf, timeOf } from "../dates.ts";
import { everyone } from "../seats.ts";
import { slug } from "../words.ts";
import "./log.css";

const PAGE = 25;
const SCREENFUL = 10;

type Entry = Numbered<LogEntry>;

const struckOf = ({ undone, amended }: Entry): JournalLine["struck"] =>
  undone ? "undone" : amended ? "amended" : undefined;

const concerning = (who: string) => (entry: LogEntry) => !who || entry.sheets.includes(who);

async function exportEvening(evening: number, who: string): Promise<void> {
  const { entries } = await query(
    readPage(current.value.scope, entrySchema, {
      size: Infinity,
      wanted: (entry) => eveningOf(entry.at) === evening && concerning(who)(entry),
      inside: ({ at }) => at >= evening,
    }),
  );
  const title = [titleOf(table.value), findSheet(table.value, who)?.name].filter(Boolean).join(": ");
  const lines = entries.reverse().map((entry) => ({ ...entry, time: timeOf(entry.at), struck: struckOf(entry) }));
  download(
    `${fileStem(title)}-${isoDateOf(evening)}.md`,
    asMarkdown(`${title}, ${dateOf(evening)}`, lines),
    "text/markdown",
  );
}

function NoteDialog({ who }: { who: string }): JSX.Element {
  const [text, setText] = useState(prefs.peek().noteDraft ?? "");
  function type(typed: string): void {
    setText(typed);
    if (!textProblem(typed, PASSAGE_LIMIT)) void setPrefs({ noteDraft: typed });
  }
  async function add(): Promise<void> {
    if (await closeAfter(act({ type: "addNote", text, sheets: who ? [who] : [] }))) void setPrefs({ noteDraft: "" });
  }
  const actions = (
    <Button class="primary" off={!!textProblem(text, PASSAGE_LIMIT, true)} onClick={add}>
      Add to the log
    </Button>
  );
  return (
    <Dialog title="What happened?" actions={actions}>
      <DraftField label="Note" limit={PASSAGE_LIMIT} value={text} focused onInput={type} />
    </Dialog>
  );
}

function LogItem({ entry }: { entry: Entry }): JSX.Element {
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
  const { scope } = current.value;
  const [wantsMore, setWantsMore] = useState(false);
  const page = useStored(
    readPage(scope, entrySchema, { size: from ? PAGE * 4 : PAGE, from, wanted: concerning(who) }),
    [scope, who, from],
  );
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
              <h2>{evening === eveningOf(Date.now()) ? "Today" : dateOf(evening)}</h2>
              <Button
                class="quiet"
                icon="inbox"
                label={`Export ${dateOf(evening)} as Markdown`}
                onClick={() => exportEvening(evening, who)}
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
  const [who, setWho] = useState("");
  const actions = (
    <>
      <select aria-label="Whose entries" value={who} onChange={({ currentTarget }) => setWho(currentTarget.value)}>
        <option value="">Everyone</option>
        {everyone.value.map(({ id, name }) => (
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
      subtitle={titleOf(table.value)}
      parent="more"
      corner={<TableUndo />}
      actions={actions}
    >
      <Pages key={who} who={who} />
    </Screen>
  );
}
