import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { FIELD_NAMES } from "../../../campaign/sheet-words.ts";
import { textProblem } from "../../../campaign/text-checks.ts";
import type { Age } from "../../../small-towns/focus.ts";
import { AGES, CREATION } from "../../../small-towns/focus.ts";
import { readyMadeCharacter } from "../../../small-towns/ready-made.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { newSheet } from "../../../small-towns/sheet.ts";
import type { CharacterDraft } from "../../../state/character-draft.ts";
import { characterDraftFrom } from "../../../state/character-draft.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { DraftField } from "../draft-field.tsx";
import { useApp } from "../use-app.ts";
import { useDraft } from "../use-draft.ts";
import { AGE_NAMES } from "./field-names.ts";
import { FocusEditor } from "./focus-editor.tsx";

const SPECIALTIES = ["specialty1", "specialty2"] as const;

type TypedField = keyof CharacterDraft["typed"];

/** What the player chose, over whatever Ready-made filled in. */
function sheetFrom(
  id: string,
  { age = "child", ratings, typed: { name, ...specialties }, readyMade }: CharacterDraft,
): Sheet {
  const base = readyMade ?? newSheet(id, age, "", CREATION[age].evenSpread);
  const card = { ...base.card, ...specialties };
  // A ready-made child's age and pocket money would be wrong for an adult.
  const { gender, traits, specialty1, specialty2 } = card;
  const fits = base.kind === age;
  return {
    ...base,
    id,
    kind: age,
    name: name ?? base.name,
    ratings: ratings ?? (fits ? base.ratings : CREATION[age].evenSpread),
    card: fits ? card : { gender, traits, specialty1, specialty2 },
  };
}

export function NewCharacterDialog(): JSX.Element {
  const { campaign, seats, newId } = useApp();
  const [json, setJson] = useDraft("new-character");
  const [id] = useState(newId);
  const [tried, setTried] = useState(false);
  const ages = useRef<HTMLDivElement>(null);
  const draft = characterDraftFrom(json);
  const sheet = sheetFrom(id, draft);
  const { name, card, ratings } = sheet;
  const age = sheet.kind as Age;
  const change = (changes: Partial<CharacterDraft>): void => setJson(JSON.stringify({ ...draft, ...changes }));
  const type = (field: TypedField, text: string): void => change({ typed: { ...draft.typed, [field]: text } });

  function fillIn(): void {
    const typed = Object.fromEntries(Object.entries(draft.typed).filter(([, text]) => text.trim()));
    change({ typed, readyMade: readyMadeCharacter(id, age) });
  }

  async function add(): Promise<void> {
    setTried(true);
    const problems = [
      textProblem(name, LINE_LIMIT, true),
      ...SPECIALTIES.map((field) => textProblem(card[field] ?? "", LINE_LIMIT)),
    ];
    if (problems.some(Boolean) || !(await closeAfter(campaign.act({ type: "addSheets", sheets: [sheet] })))) return;
    seats.select(id);
    setJson(undefined);
  }

  /** Return also puts a phone's keyboard away, so it adds nobody until Child or Adult has been chosen. */
  const onEnter = (): unknown => (draft.age ? add() : ages.current?.querySelector("button")?.focus());

  const actions = (
    <>
      <Button icon="die" repeats onClick={fillIn}>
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
        onEnter={onEnter}
      />
      <fieldset>
        <legend>Child or adult</legend>
        <div class="chips" ref={ages}>
          {AGES.map((one) => (
            <Button key={one} pressed={one === age} onClick={() => change({ age: one })}>
              {AGE_NAMES[one]}
            </Button>
          ))}
        </div>
      </fieldset>
      <div class="pair">
        {SPECIALTIES.map((field) => (
          <DraftField
            key={field}
            label={FIELD_NAMES[field]}
            placeholder="optional"
            value={card[field] ?? ""}
            onInput={(text) => type(field, text)}
            onEnter={onEnter}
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
      {json && (
        <Button class="quiet" onClick={() => setJson(undefined)}>
          Start over
        </Button>
      )}
    </Dialog>
  );
}
