import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LINE_LIMIT, textProblem } from "../../../campaign/limits.ts";
import { AGES, type Age, CREATION } from "../../../small-towns/focus.ts";
import { readyMadeCharacter } from "../../../small-towns/ready-made.ts";
import { newSheet, type Sheet } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { Choice } from "../../kit/forms.tsx";
import { DraftField } from "../text-field.tsx";
import { useApp } from "../use-app.ts";
import { AGE_NAMES, FIELD_NAMES } from "./field-names.ts";
import { FocusEditor } from "./focus-editor.tsx";

const SPECIALTIES = ["specialty1", "specialty2"] as const;

type TypedField = "name" | (typeof SPECIALTIES)[number];

export function NewCharacterDialog(): JSX.Element {
  const { campaign, seats, newId } = useApp();
  const [sheet, setSheet] = useState(() => newSheet(newId(), "child", "", CREATION.child.evenSpread));
  const [tried, setTried] = useState(false);
  const [typed, setTyped] = useState<Partial<Record<TypedField, string>>>({});
  const { id, name, card, ratings } = sheet;
  const age = sheet.kind as Age;
  const change = (changes: Partial<Sheet>): void => setSheet({ ...sheet, ...changes });

  function setAge(kind: Age): void {
    // A ready-made child's age and pocket money would be wrong for an adult.
    const { specialty1, specialty2, gender, traits } = card;
    change({ kind, ratings: CREATION[kind].evenSpread, card: { specialty1, specialty2, gender, traits } });
  }

  function type(field: TypedField, text: string): void {
    change(field === "name" ? { name: text } : { card: { ...card, [field]: text } });
    setTyped({ ...typed, [field]: text });
  }

  /** Whatever the player typed stays. */
  function surprise(): void {
    const made = readyMadeCharacter(id, age);
    const { name: ownName, ...ownCard } = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));
    setSheet({ ...made, name: ownName ?? made.name, card: { ...made.card, ...ownCard } });
  }

  async function add(): Promise<void> {
    setTried(true);
    const problems = [
      textProblem(name, LINE_LIMIT, true),
      ...SPECIALTIES.map((field) => textProblem(card[field] ?? "", LINE_LIMIT)),
    ];
    if (!problems.some(Boolean) && (await closeAfter(campaign.act({ type: "addSheets", sheets: [sheet] }))))
      seats.select(id);
  }

  const actions = (
    <>
      <Button icon="die" onClick={surprise}>
        Ready-made
      </Button>
      <Button class="primary" onClick={add}>
        Add character
      </Button>
    </>
  );
  return (
    <Dialog title="New character" actions={actions}>
      <DraftField
        label="Name"
        value={name}
        problem={textProblem(name, LINE_LIMIT, tried)}
        focused
        onInput={(text) => type("name", text)}
        onEnter={add}
      />
      <Choice label="Child or adult" options={AGES} value={age} nameOf={(one) => AGE_NAMES[one]} onChoose={setAge} />
      <div class="pair">
        {SPECIALTIES.map((field) => (
          <DraftField
            key={field}
            label={FIELD_NAMES[field]}
            placeholder="optional"
            value={card[field] ?? ""}
            onInput={(text) => type(field, text)}
            onEnter={add}
          />
        ))}
      </div>
      <FocusEditor
        age={age}
        ratings={ratings}
        onStep={(focus, amount) => change({ ratings: { ...ratings, [focus]: ratings[focus] + amount } })}
      />
      <p class="aside">
        {card.age
          ? [`Aged ${card.age}`, card.job, card.traits, card.gear].filter(Boolean).join(" · ")
          : "Traits, gear and notes go on the card: tap the name on the tray."}
      </p>
    </Dialog>
  );
}
