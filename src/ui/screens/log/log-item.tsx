import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet, type Words } from "../../../campaign/campaign-state.ts";
import type { JournalLine } from "../../../campaign/entry-text.ts";
import { diceLines } from "../../../campaign/entry-text.ts";
import { outcomeOf } from "../../../small-towns/test.ts";
import type { NumberedEntry } from "../../../state/log.ts";
import { Button } from "../../kit/button.tsx";
import { timeOf } from "../../kit/dates.ts";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { copyText } from "../../kit/send-text.ts";
import { useOnVisibilityChange } from "../../kit/use-on-visibility-change.ts";
import { slug } from "../../kit/words.ts";
import { shownDice } from "../../parts/dice/die.tsx";
import { RollAgainButton } from "../../parts/dice/roll-again-button.tsx";
import { SmallDice } from "../../parts/dice/small-dice.tsx";
import { GmCover } from "../../parts/gm-cover.tsx";
import { isGmView } from "../../parts/gm-view.ts";
import { Isolated } from "../../parts/isolated.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { useApp } from "../../parts/use-app.ts";
import { EditNoteDialog } from "./edit-note-dialog.tsx";
export const struckOf = ({ undone, amended }: NumberedEntry): JournalLine["struck"] =>
  undone ? "undone" : amended ? "amended" : undefined;

/** Words that left their field without being deleted. They may be secrets, so they are in the page only while asked for. */
function KeptWords({ title, words }: { title: string; words: Words[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useOnVisibilityChange(() => setOpen(false));
  return (
    <details class="kept-words" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}
        {words.some(({ secret }) => secret) && ", some secret"}
      </summary>
      {isOpen && words.some(({ secret }) => secret) && <GmCover title="Secret words">{null}</GmCover>}
      {isOpen &&
        words
          .filter(({ secret }) => !secret || isGmView.value)
          .map(({ label, text }, index) => (
            <div key={index} class="row">
              <div>
                <small>{label}</small>
                <p class="written" dir="auto">
                  {text}
                </p>
              </div>
              <Button label={`Copy ${label}`} onClick={() => copyText(label, text)}>
                Copy
              </Button>
            </div>
          ))}
    </details>
  );
}

export function LogItem({ entry }: { entry: NumberedEntry }): JSX.Element {
  const { roll, note, text, replaced, takenBack, from, removed } = entry;
  const struck = struckOf(entry);
  const { state, act } = useApp().campaign;
  const whose = roll?.sheet ?? (entry.sheets.length === 1 ? entry.sheets[0] : undefined);
  const sheet = whose && findSheet(state.value, whose);
  const Text = struck ? "s" : "div";
  return (
    <li class={note ? "note" : ""}>
      <small>
        {timeOf(entry)} {struck && <b>{struck}</b>} {entry.secret && <b>secret</b>} {from === "gm" && "GM"}
      </small>
      <span class="whose">{sheet && <Emblem sheet={sheet} />}</span>
      <div>
        <Text>
          <p class={note ? "written recalled" : "written"} dir={note ? "auto" : undefined}>
            {note ? text : <Isolated text={text} />} {roll && <b class={slug(outcomeOf(roll))}>{outcomeOf(roll)}</b>}
          </p>
          {roll && <SmallDice dice={shownDice(roll)} />}
          {diceLines(entry).map((line, index) => (
            <small key={index}>
              <Isolated text={line} />
            </small>
          ))}
        </Text>
        {replaced && <KeptWords title="The words it replaced" words={replaced} />}
        {takenBack && <KeptWords title="The words Undo took" words={takenBack} />}
      </div>
      {entry.loose && <RollAgainButton roll={entry.loose} />}
      {removed && !sheet && <Button onClick={() => act({ type: "addSheets", sheets: [removed] })}>Put back</Button>}
      {note && !from && (
        <Button
          class="quiet"
          icon="pen"
          label="Edit or delete"
          onClick={() => openDialog(<EditNoteDialog note={entry} />)}
        />
      )}
    </li>
  );
}
