import { rollDie } from "../../../dice/roll.ts";
import type { TownTable } from "../../../small-towns/terms.ts";
import type { Town, TownEntry } from "../../../small-towns/town.ts";
import { titleOfEntry } from "../../../small-towns/town.ts";
import { PREMISE_DRAWS } from "../../../small-towns/town-premise.ts";
import { entriesFrom, NEW_TOWN } from "../../../small-towns/town-rolls.ts";
import { diceFor, suggestTownName } from "../../../small-towns/town-tables.ts";
import type { App } from "../../../state/app.ts";
import { toast } from "../../kit/toast.tsx";
import { getFaces } from "../../parts/dice/dice-source.tsx";
import type { DieWanted } from "../../parts/dice/die.tsx";

export const entriesOf = ({ campaign }: App): TownEntry[] => campaign.state.value.town?.entries ?? [];

export const namesInUse = (app: App): string[] => [
  ...app.seats.all.value.map(({ name }) => name),
  ...entriesOf(app).map(titleOfEntry),
];

export const nameFor = ({ entries }: Pick<Town, "entries">): string =>
  suggestTownName(entries.find((entry) => entry.table === "Location")?.name);

async function rollEntries(
  app: App,
  tables: readonly TownTable[],
  present: readonly TownEntry[],
): Promise<TownEntry[] | undefined> {
  const wanted = tables.flatMap((table) =>
    (diceFor(table) > 1 ? [`${table}: row`, `${table}: column`] : [table]).map(
      (purpose): DieWanted => ({ kind: "base", purpose }),
    ),
  );
  const faces = await getFaces(app, "The town", wanted);
  if (!faces) return;
  const entries = entriesFrom(tables, faces, app.newId, present, namesInUse(app));
  if (entries.length < tables.length) toast("The town has everything on that table already.");
  else if (app.prefs.value.ownDice && String(entries.flatMap(({ dice }) => dice)) !== String(faces))
    toast("Your dice gave an entry that the town has already, so Porchlight rolled that one again.");
  return entries;
}

export async function rollWholeTown(app: App): Promise<void> {
  const entries = await rollEntries(app, NEW_TOWN, []);
  if (!entries) return;
  const named = { id: app.newId(), name: nameFor({ entries }), suggestedName: true };
  const town = { ...named, notes: "", secretNotes: "", premiseDraw: rollDie(PREMISE_DRAWS), entries };
  await app.campaign.act({ type: "rollTown", town });
}

/** Fills the entry with this id, or adds it. */
export async function rollEntry(app: App, table: TownTable, id: string): Promise<boolean> {
  const [rolled] = (await rollEntries(app, [table], entriesOf(app))) ?? [];
  return !!rolled && app.campaign.act({ type: "putTownEntry", entry: { ...rolled, id } });
}
