import type { JSX } from "preact";

/** Where `text` parts from whichever other begins most like it: at that word, or that letter of a first word. */
function partingOf(text: string, others: readonly string[]): number {
  const shared = Math.max(
    0,
    ...others.map((other) =>
      other === text ? 0 : [...`${text} `].findIndex((letter, place) => letter !== [...other][place]),
    ),
  );
  const start = [...text].slice(0, shared).join("");
  const space = text.lastIndexOf(" ", start.length);
  return shared < 3 ? 0 : space > 0 ? space : start.length;
}

/** When there is no room for all of it, it keeps the part that tells it from its neighbors: "Chri…ina", "Chri…opher". */
export function DistinctLabel({ text, among }: { text: string; among: readonly string[] }): JSX.Element {
  const parting = partingOf(text, among);
  return (
    <span class="distinct" dir="auto">
      {parting > 0 && <span class="shared">{text.slice(0, parting)}</span>}
      <span>{text.slice(parting)}</span>
    </span>
  );
}
