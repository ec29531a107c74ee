import { colorNameOf } from "../small-towns/colors.ts";
import type { FocusDice } from "../small-towns/focus.ts";
import { FOCUSES } from "../small-towns/focus.ts";
import { usualWeaponOf } from "../small-towns/harm.ts";
import { emblemOf } from "../small-towns/looks.ts";
import { DEFENSE_NAMES, DEFENSES, effectOf } from "../small-towns/monster-text.ts";
import type { CardField, MonsterTraits, Sheet } from "../small-towns/sheet.ts";
import { levelName, trackOf } from "../small-towns/sheet.ts";
import type { Difference, Field, Sides } from "./differences.ts";
import { differing, joined, merged } from "./differences.ts";
import { PASSAGE_LIMIT } from "./limits.ts";
import { FIELD_NAMES, isSecretField } from "./sheet-words.ts";
import { withTraits } from "./sheets.ts";
import { limitOf } from "./text-checks.ts";

const diceOf = (dice: FocusDice): string => FOCUSES.map((focus) => `${focus} ${dice[focus]}`).join(", ");

function describeKind(sheet: Sheet): string {
  if (!sheet.monster) return sheet.kind;
  return [
    trackOf(sheet)
      .map((level) => levelName(sheet, level))
      .join(", "),
    ...sheet.monster.kinds,
  ].join("; ");
}

const figure = (
  field: "level" | "fear" | "ratings" | "spent" | "color" | "emblem" | "weapon",
  label: string,
  read: (sheet: Sheet) => string,
): Field<Sheet> => ({
  field,
  label,
  kind: "figure",
  read,
  take: (sheet, from) => ({ ...sheet, [field]: from[field] }),
});

const trait = (
  field: "powers" | "omens" | "resists" | "weakTo",
  label: string,
  read: (monster: MonsterTraits) => string[] | undefined,
): Field<Sheet> => ({
  field: `monster/${field}`,
  label,
  kind: "figure",
  secret: field !== "powers",
  read: ({ monster }) => (monster && read(monster)?.join("\n")) ?? "",
  take: (sheet, { monster }) => withTraits(sheet, { [field]: monster?.[field] }),
});

function takeKind(sheet: Sheet, { kind, monster }: Sheet): Sheet {
  if (!sheet.monster || !monster) return { ...sheet, kind, monster };
  return withTraits(sheet, {
    track: monster.track,
    labels: monster.labels,
    kinds: monster.kinds.length ? monster.kinds : sheet.monster.kinds,
  });
}

const sheetFields = (mine: Sheet): Field<Sheet>[] => [
  {
    field: "name",
    label: "Name",
    kind: "line",
    read: ({ name, renamedFrom }) => renamedFrom ?? name,
    take: (sheet, { name }) => ({ ...sheet, name, renamedFrom: undefined }),
  },
  {
    field: "kind",
    label: mine.monster ? "Track and kinds" : "Child or adult",
    kind: "figure",
    read: describeKind,
    take: takeKind,
  },
  figure("color", "Color", colorNameOf),
  figure("emblem", "Emblem", emblemOf),
  figure("level", "Health", ({ level }) => level),
  figure("fear", "Fear", ({ fear }) => `${fear}`),
  figure("ratings", "Focus dice", ({ ratings }) => diceOf(ratings)),
  figure("spent", "Focus dice spent", ({ spent }) => diceOf(spent)),
  figure("weapon", "Kind of weapon", usualWeaponOf),
  trait("powers", "Its powers", ({ powers }) => powers?.map((power) => `${power.name}: ${effectOf(power)}`)),
  trait("omens", "Omens", ({ omens }) => omens?.map(({ text, shown }) => `${text}: ${shown}`)),
  ...DEFENSES.map((defense) => trait(defense, DEFENSE_NAMES[defense], (monster) => monster[defense]?.toSorted())),
  ...(Object.keys(FIELD_NAMES) as CardField[]).map(
    (field): Field<Sheet> => ({
      field,
      label: FIELD_NAMES[field],
      kind: limitOf(field) === PASSAGE_LIMIT ? "passage" : "line",
      secret: isSecretField(mine, field),
      read: ({ card }) => card[field] ?? "",
      take: (sheet, from, side) => ({
        ...sheet,
        card: { ...sheet.card, [field]: joined(sheet.card[field], from.card[field], side) },
      }),
    }),
  ),
];

/** A players' copy holds no secrets, which is no reason to drop mine. */
export const sheetDifferences = (mine: Sheet, theirs: Sheet): Difference[] =>
  differing(sheetFields(mine), mine, theirs).filter((one) => !one.secret || one.theirs);

export const mergedSheet = (mine: Sheet, theirs: Sheet, sides: Sides): Sheet =>
  merged(sheetFields(mine), mine, theirs, sides);
