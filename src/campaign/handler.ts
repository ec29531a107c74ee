import type { CampaignChange, CampaignState, LogEntry, SheetPart } from "./campaign-state.ts";
import type { BoundAction, Context } from "./change.ts";
/** A pure function that says what one type of action changes, or throws a `Refusal`. */
export interface Handler<Action> {
  (state: CampaignState, action: Action, context: Context): CampaignChange;
  /** The only parts that it looks at or changes, so that a large party costs it nothing. Without this it gets all. */
  reads?(action: Action): string[];
}

/** A part that was not read would look absent and be overwritten, so touching one is a fault. */
function guarded(state: CampaignState, reads: string[], type: string): CampaignState {
  const declared = (part: string | symbol): string => {
    if (!reads.includes(String(part))) throw new Error(`${type}.reads lacks ${String(part)}`);
    return String(part);
  };
  return new Proxy(state, {
    get: (target, part) => Reflect.get(target, declared(part)),
    has: (target, part) => Reflect.has(target, declared(part)),
    ownKeys: () => [declared("every part")],
  });
}

/** Sheets and towns say when they last changed, so that two copies can be told apart. A copy keeps its own time. */
function dated(before: CampaignState, parts: CampaignState, at: number): CampaignState {
  const pairs = Object.entries(parts).map(([part, value]) => {
    const old = before[part as SheetPart];
    const isDated = value && (part === "town" || part.startsWith("sheet/"));
    return [
      part,
      isDated && (value.changedAt ?? old?.changedAt) === old?.changedAt ? { ...value, changedAt: at } : value,
    ];
  });
  return Object.fromEntries(pairs);
}

/** The log and the Undo button are in everyone's view, so they say nothing of whoever is offstage. */
function discreet(before: CampaignState, change: CampaignChange): CampaignChange {
  const touched = Object.keys(change.parts) as SheetPart[];
  if (change.isForAll || !touched.some((part) => (change.parts[part] ?? before[part])?.offstage)) return change;
  const text = "Prepared something offstage";
  return { ...change, label: text, entry: { text, sheets: [], backstage: true } };
}

export function bindAction<Action extends { type: string }>(
  handler: Handler<Action>,
  action: Action,
): BoundAction<CampaignState, LogEntry> {
  const reads = handler.reads?.(action);
  return {
    reads,
    apply(read, context) {
      const state = reads ? guarded(read, reads, action.type) : read;
      const change = handler(state, action, context);
      // This looks up each changed part, so the guard sees those too.
      return discreet(state, { ...change, parts: dated(state, change.parts, context.at) });
    },
  };
}
