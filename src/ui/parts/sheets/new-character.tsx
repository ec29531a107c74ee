import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { FIELD_NAMES } from "../../../campaign/sheet-words.ts";
import { limitOf, textProblem } from "../../../campaign/text-checks.ts";
import { IDEAS, JOBS } from "../../../small-towns/character-ideas.ts";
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
import { Ideas } from "./ideas.tsx";

const SPECIALTIES = ["specialty1", "specialty2"] as const;

type TypedField = keyof CharacterDraft["typed"];
type TypedCardField = Exclude<TypedField, "name">;

/** What the player chose, over whatever Ready-made filled in. */
function sheetFrom(
  id: string,
  { age = "child", ratings, typed: { name, ...typed }, readyMade }: CharacterDraft,
): Sheet {
  const base = readyMade ?? newSheet(id, age, "", CREATION[age].evenSpread);
  // A ready-made child's age and pocket money would be wrong for an adult.
  const { gender, traits, specialty1, specialty2 } = base.card;
  const fits = base.kind === age;
  return {
    ...base,
    id,
    kind: age,
    name: name ?? base.name,
    ratings: ratings ?? (fits ? base.ratings : CREATION[age].evenSpread),
    card: { ...(fits ? base.card : { gender, traits, specialty1, specialty2 }), ...typed },
  };
}

export function NewCharacterDialog(): JSX.Element {
  const { campaign, seats, newId } = useApp();
  const [json, setJson] = useDraft("new-character");
  const [id] = useState(newId);
  const [tries, setTries] = useState(0);
  const ages = useRef<HTMLDivElement>(null);
  const draft = characterDraftFrom(json);
  const sheet = sheetFrom(id, draft);
  const { name, card, ratings } = sheet;
  const age = sheet.kind as Age;
  const change = (changes: Partial<CharacterDraft>): void => setJson(JSON.stringify({ ...draft, ...changes }));
  const type = (field: TypedField, text: string): void => change({ typed: { ...draft.typed, [field]: text } });

  // The field that stopped the last try may have been scrolled out of view.
  useEffect(() => ages.current?.closest("dialog")?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [tries]);

  function fillIn(): void {
    const typed = Object.fromEntries(Object.entries(draft.typed).filter(([, text]) => text.trim()));
    change({ typed, readyMade: readyMadeCharacter(id, age) });
  }

  async function add(): Promise<void> {
    setTries(tries + 1);
    const problems = [
      textProblem(name, LINE_LIMIT, true),
      ...Object.entries(draft.typed).map(([field, text = ""]) => textProblem(text, limitOf(field as TypedField))),
    ];
    if (problems.some(Boolean) || !(await closeAfter(campaign.act({ type: "addSheets", sheets: [sheet] })))) return;
    if (!campaign.state.peek().fight) seats.select(id);
    setJson(undefined);
  }

  /** Return also puts a phone's keyboard away, so it adds nobody until Child or Adult has been chosen. */
  const onEnter = (): unknown => (draft.age ? add() : ages.current?.querySelector("button")?.focus());

  const fieldFor = (field: TypedCardField): JSX.Element => (
    <DraftField
      key={field}
      label={FIELD_NAMES[field]}
      placeholder="optional"
      limit={limitOf(field)}
      value={card[field] ?? ""}
      onInput={(text) => type(field, text)}
      onEnter={onEnter}
    />
  );

  /** For a field that holds one thing. */
  const oneOf = (field: TypedCardField, of: string, ideas: string[]): JSX.Element => (
    <>
      {fieldFor(field)}
      <Ideas of={of} ideas={ideas} chosen={[card[field]]} onToggle={(idea, on) => type(field, on ? idea : "")} />
    </>
  );

  /** For a field that holds a list, in which the player's own words stay as they were typed. */
  function someOf(field: "traits" | "gear"): JSX.Element {
    const pieces = card[field]?.split(",").filter((piece) => piece.trim()) ?? [];
    const toggle = (idea: string, on: boolean): void =>
      type(field, (on ? [...pieces, ` ${idea}`] : pieces.filter((piece) => piece.trim() !== idea)).join().trimStart());
    return (
      <>
        {fieldFor(field)}
        <Ideas of={field} ideas={IDEAS[age][field]} chosen={pieces.map((piece) => piece.trim())} onToggle={toggle} />
      </>
    );
  }

  const specialties = SPECIALTIES.map((field) => card[field]?.trim() ?? "");
  function toggleSpecialty(idea: string, on: boolean): void {
    const field = SPECIALTIES[specialties.indexOf(on ? "" : idea)];
    if (field) type(field, on ? idea : "");
  }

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
      <h3>1. Who they are</h3>
      <DraftField
        label="Name"
        value={name}
        problem={textProblem(name, LINE_LIMIT, tries > 0)}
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
      <div class="pair">{(["gender", "age"] as const).map(fieldFor)}</div>
      <p class="aside">
        {draft.readyMade
          ? [...specialties, card.job, card.traits, card.gear].filter(Boolean).join(" · ")
          : "A name is enough to play. The rest can go on the card later."}
      </p>
      <h3>2. Focus dice</h3>
      <FocusEditor
        age={age}
        ratings={ratings}
        onStep={(focus, amount) => change({ ratings: { ...ratings, [focus]: ratings[focus] + amount } })}
      />
      <h3>3. Two specialties</h3>
      <div class="pair">{SPECIALTIES.map(fieldFor)}</div>
      <Ideas
        of="specialties"
        ideas={IDEAS[age].specialties}
        chosen={specialties}
        isFull={specialties.every(Boolean)}
        onToggle={toggleSpecialty}
      />
      <h3>4. How the town sees them</h3>
      {someOf("traits")}
      {(age === "adult" || card.job) && oneOf("job", "jobs", JOBS)}
      <h3>5. What they have</h3>
      {someOf("gear")}
      {oneOf("budget", "budgets", IDEAS[age].budgets)}
      {json && (
        <Button class="quiet" onClick={() => setJson(undefined)}>
          Start over
        </Button>
      )}
    </Dialog>
  );
}
