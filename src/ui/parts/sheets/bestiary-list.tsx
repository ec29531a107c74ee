import type { JSX } from "preact";
import type { ReadyMonster } from "../../../small-towns/bestiary.ts";
import { bookMonster } from "../../../small-towns/monsters.ts";
import { Button } from "../../kit/button.tsx";
import { Emblem } from "./emblem.tsx";
import { SourceMark } from "./source-mark.tsx";
import "./bestiary-list.css";

interface BestiaryListProps {
  entries: readonly ReadyMonster[];
  onChoose(entry: ReadyMonster): void;
}

export const BestiaryList = ({ entries, onChoose }: BestiaryListProps): JSX.Element => (
  <div class="stack options">
    {entries.map((entry) => {
      const sheet = { ...bookMonster("", entry), color: "red" };
      return (
        <Button key={entry.name} class="option beast" onClick={() => onChoose(entry)}>
          <Emblem sheet={sheet} />
          <span>
            {entry.name} <small>{entry.kinds.join(", ")}</small>{" "}
            <small>
              <SourceMark sheet={sheet} />
            </small>
          </span>{" "}
          <span class={`tag ${entry.danger}`}>
            {entry.danger}
            {entry.pack && ` × ${entry.pack}`}
          </span>
        </Button>
      );
    })}
  </div>
);
