import type { JSX } from "preact";
import { BOOK_MONSTERS, bookMonster, kindName } from "../../../small-towns/monsters.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../use-app.ts";

/** Hands over a fresh sheet, on stage and not yet in the campaign. */
export function MonsterPicker({ onPick }: { onPick: (monster: Sheet) => void }): JSX.Element {
  const { newId } = useApp();
  return (
    <div class="stack options">
      {BOOK_MONSTERS.map((monster) => (
        <Button
          key={monster.name}
          class="option"
          hint={monster.kinds.map(kindName).join(", ")}
          onClick={() => onPick(bookMonster(newId(), monster))}
        >
          {monster.name}
        </Button>
      ))}
    </div>
  );
}
