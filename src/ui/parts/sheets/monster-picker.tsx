import type { JSX } from "preact";
import { BESTIARY, bookMonster } from "../../../small-towns/monsters.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { useApp } from "../use-app.ts";
import { BestiaryList } from "./bestiary-list.tsx";

/** Hands over a fresh sheet, on stage and not yet in the campaign. */
export function MonsterPicker({ onPick }: { onPick: (monster: Sheet) => void }): JSX.Element {
  const { newId } = useApp();
  return <BestiaryList entries={BESTIARY} onChoose={(entry) => onPick(bookMonster(newId(), entry))} />;
}
