import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readDeletedNames } from "../../../state/log.ts";
import { useApp } from "../../parts/use-app.ts";
/** Whose entries the log shows. An empty id means everyone's. */
export interface Who {
  id: string;
  name: string;
}

export const EVERYONE: Who = { id: "", name: "Everyone" };

export function WhoseEntries({ who, onChoose }: { who: Who; onChoose(who: Who): void }): JSX.Element {
  const app = useApp();
  const present = app.seats.everyone.value;
  const [deleted, setDeleted] = useState(new Map<string, string>());
  useEffect(() => void readDeletedNames(app).then(setDeleted), [present.length]);
  // The one who is chosen stays in the list even if Undo takes them away.
  const absent = [...new Map([...deleted, [who.id, who.name]])]
    .map(([id, name]): Who => ({ id, name }))
    .filter(({ id }) => id && ![...present, ...app.seats.all.value].some((sheet) => sheet.id === id));
  const choices: Who[] = [EVERYONE, ...present, ...absent];
  const option = ({ id, name }: Who): JSX.Element => (
    <option key={id} value={id}>
      {name}
    </option>
  );
  return (
    <select
      aria-label="Whose entries"
      value={who.id}
      onChange={({ currentTarget }) => onChoose(choices.find(({ id }) => id === currentTarget.value) ?? EVERYONE)}
    >
      {[EVERYONE, ...present].map(option)}
      {absent.length > 0 && <optgroup label="No longer here">{absent.map(option)}</optgroup>}
    </select>
  );
}
