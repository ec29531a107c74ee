import type { Pair } from "./source.ts";
import type { ContainerKind, Fields, RecordKind, Upgrade } from "./upgrades.ts";
import { UPGRADES } from "./upgrades.ts";

const CONTAINERS: Record<ContainerKind, true> = {
  records: true,
  backup: true,
  savedScope: true,
  sharedItem: true,
  undoStep: true,
  parts: true,
  entry: true,
};

/** What a container's field holds, alone or in a list. A name means the same in every container. */
const KINDS_BY_FIELD = new Map<string, RecordKind>([
  ["prefs", "prefs"],
  ["settings", "prefs"],
  ["head", "bookkeeping"],
  ["undo", "undoStep"],
  ["before", "parts"],
  ["log", "entry"],
  ["campaigns", "savedScope"],
  ["solo", "savedScope"],
  ["campaign", "settings"],
  ["sheet", "sheet"],
  ["sheets", "sheet"],
  ["felt", "roll"],
  ["roll", "roll"],
  ["fight", "fight"],
  ["town", "town"],
  ["loose", "loose"],
  ["game", "game"],
]);

/** A key is known by its first word, or by its part's if it holds one: `log/…` and `state/…/sheet/…`. */
function kindOf(field: string): RecordKind | undefined {
  const [first = "", , part = ""] = field.split("/");
  return KINDS_BY_FIELD.get(first === "state" ? part : first);
}

/** What no upgrade touches comes back as the same object, so that it need not be written again. */
function upgraded(upgrade: Upgrade, kind: RecordKind | undefined, value: unknown): unknown {
  if (!kind || !value || typeof value !== "object") return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => upgraded(upgrade, kind, item));
    return items.some((item, index) => item !== value[index]) ? items : value;
  }
  let record = value as Fields;
  if (kind in CONTAINERS) {
    const fields = Object.entries(record).map(([field, old]): Pair => [field, upgraded(upgrade, kindOf(field), old)]);
    if (fields.some(([field, now]) => now !== record[field])) record = Object.fromEntries(fields);
  }
  try {
    return upgrade[kind]?.(record) ?? record;
  } catch {
    // It was damaged already. Left as it is, it is reported when it is read.
    return record;
  }
}

/** Takes a record of any released format, and every record inside it, to the current format. */
export const migrate = (kind: RecordKind, record: Fields, format: number, upgrades = UPGRADES): Fields =>
  upgrades.slice(format - 1).reduce((older, upgrade) => upgraded(upgrade, kind, older) as Fields, record);
