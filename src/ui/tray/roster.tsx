import type { JSX } from "preact";
import { Button } from "../controls/button.tsx";
import { everyone, party, select, selected } from "../seats.ts";
import { withLater } from "../shell/later.ts";
import { go } from "../shell/route.ts";

/** As many names as fit a narrow phone at a thumb's width each. */
const SEATS = 5;

/** Three letters fit the narrowest button; the spare width is shared out by how many more a name's longest word has. */
const roomFor = (name: string): number => Math.max(1, ...name.split(" ").map((word) => Math.min(word.length - 3, 6)));

export function Roster(): JSX.Element {
  const { id: selectedId } = selected.value;
  const seated = everyone.value.slice(0, SEATS);
  if (!seated.some(({ id }) => id === selectedId)) seated[SEATS - 1] = selected.value;
  return (
    <div class="row roster">
      {seated.map(({ id, name, kind }) => (
        <Button
          key={id}
          class={`name ${kind}`}
          style={{ "--letters": roomFor(name) }}
          pressed={id === selectedId}
          onClick={() => (id === selectedId && kind !== "guest" ? go(`sheet/${id}`) : select(id))}
        >
          {name}
        </Button>
      ))}
      {everyone.value.length > SEATS ? (
        <Button icon="people" label="Everyone" onClick={() => withLater(({ openEveryone }) => openEveryone())} />
      ) : (
        <Button
          icon="plus"
          label="New character"
          onClick={() => withLater(({ openNewCharacter }) => openNewCharacter())}
        >
          {party.value.length ? undefined : "New character"}
        </Button>
      )}
    </div>
  );
}
