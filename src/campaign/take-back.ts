import type { Fight } from "../small-towns/initiative.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import type { CampaignState, Roll } from "./campaign-state.ts";
import { describeField, fieldsOfPart, kindOfPart, partFromFields } from "./part-fields.ts";
import { waitingHit } from "./rolls.ts";
import { isSame } from "./same.ts";
import { backOnTrack } from "./sheets.ts";

type Parts = Record<string, object | null | undefined>;

interface Versions<Value> {
  /** What Undo would put back. */
  before: Value;
  /** What the action left. */
  after: Value;
  now: Value;
}

interface TakenBack {
  value?: object;
  /** The paths of the fields that had to be left alone. */
  left: string[];
}

const isWholeFight = ({ order, turn }: Fight): boolean => order.some(({ sheet }) => sheet === turn);

function takeBackFields(part: string, versions: Versions<object>): TakenBack {
  const [before, after, now] = [versions.before, versions.after, versions.now].map((one) => fieldsOfPart(part, one));
  const fields = new Map(now);
  const left: string[] = [];
  for (const path of new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])])) {
    const [was, made, is] = [before?.get(path), after?.get(path), now?.get(path)];
    if (path === "changedAt" || isSame(was, made) || isSame(was, is)) continue;
    if (isSame(made, is)) fields.set(path, was);
    else left.push(path);
  }
  const value = partFromFields(part, fields);
  if (part === "fight" && !isWholeFight(value as Fight)) return { value: versions.now, left: [""] };
  return { value: kindOfPart(part) === "sheet" ? backOnTrack(value as Sheet) : value, left };
}

function takeBackPart(part: string, { before, after, now }: Versions<object | undefined>): TakenBack {
  // The felt is this phone's own, but a player's attack may have come to lie on it. That gives way only to a hit.
  if (part === "felt") {
    const isUntouched = !now || (now as Roll).id === (after as Roll | undefined)?.id;
    return { value: isUntouched || waitingHit({ felt: before as Roll }) ? before : now, left: [] };
  }
  const isUntouched = isSame(after && { ...after, changedAt: 0 }, now && { ...now, changedAt: 0 });
  if (isUntouched || kindOfPart(part) === "log") return { value: before, left: [] };
  const isOneThing = before && after && now && (part !== "call" || new Set([before, after, now].map(idOf)).size === 1);
  if (isOneThing) return takeBackFields(part, { before, after, now });
  return { value: now, left: isSame(before, now) || isSame(before, after) ? [] : [""] };
}

const idOf = (value: object): unknown => (value as { id?: string }).id;

/** Undoes an action in the fields that it changed, but for those that another phone has changed since. */
export function takeBack(versions: Versions<CampaignState>): { parts: CampaignState; remark?: string } {
  const { before, after, now } = versions as unknown as Versions<Parts>;
  const parts: Parts = {};
  const left = new Set<string>();
  for (const part of Object.keys(before)) {
    const outcome = takeBackPart(part, {
      before: before[part] ?? undefined,
      after: after[part] ?? undefined,
      now: now[part] ?? undefined,
    });
    parts[part] = outcome.value;
    for (const path of outcome.left) left.add(describeField(versions.now, part, path));
  }
  const remark = left.size ? `Another phone has since changed ${[...left].join(" and ")}, and that stands.` : undefined;
  return { parts: parts as CampaignState, remark };
}
