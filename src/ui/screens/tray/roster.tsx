import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { go } from "../../kit/route.ts";
import { useApp } from "../../parts/use-app.ts";

const NewCharacterDialog = lazy(async () => (await import("../../parts/sheets/new-character.tsx")).NewCharacterDialog);
const EveryoneDialog = lazy(async () => (await import("./everyone-dialog.tsx")).EveryoneDialog);

/** As many names as fit a narrow phone at a thumb's width each. */
const SEATS = 5;

/** Three letters fit the narrowest button; the spare width is shared out by how many more a name's longest word has. */
const roomFor = (name: string): number => Math.max(1, ...name.split(" ").map((word) => Math.min(word.length - 3, 6)));

export function Roster(): JSX.Element {
  const { seats } = useApp();
  const { id: selectedId } = seats.selected.value;
  const seated = seats.everyone.value.slice(0, SEATS);
  if (!seated.some(({ id }) => id === selectedId)) seated[SEATS - 1] = seats.selected.value;
  return (
    <div class="row roster">
      {seated.map(({ id, name, kind }) => (
        <Button
          key={id}
          class={`name ${kind}`}
          style={{ "--letters": roomFor(name) }}
          pressed={id === selectedId}
          onClick={() => (id === selectedId && kind !== "guest" ? go(`sheet/${id}`) : seats.select(id))}
        >
          {name}
        </Button>
      ))}
      {seats.everyone.value.length > SEATS ? (
        <Button icon="people" label="Everyone" onClick={() => openDialog(<EveryoneDialog />)} />
      ) : (
        <Button icon="plus" label="New character" onClick={() => openDialog(<NewCharacterDialog />)}>
          {seats.party.value.length ? undefined : "New character"}
        </Button>
      )}
    </div>
  );
}
