import { FIELD_NAMES } from "../../../campaign/sheet-words.ts";
import type { Age } from "../../../small-towns/focus.ts";
import type { CardField, Sheet } from "../../../small-towns/sheet.ts";

export const AGE_NAMES: Record<Age, string> = { child: "Child", adult: "Adult" };

const MONSTER_FIELDS: CardField[] = ["powers", "weakness", "fearEffect", "notes"];

/** In the order that the card shows them. A field with something in it is never hidden. */
export const fieldsOf = ({ kind, card }: Sheet): CardField[] =>
  (Object.keys(FIELD_NAMES) as CardField[]).filter((field) => {
    if (card[field] || field === "notes") return true;
    if (field === "job") return kind === "adult";
    return MONSTER_FIELDS.includes(field) === (kind === "monster");
  });
