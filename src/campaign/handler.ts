import type { CampaignChange, CampaignState, LogEntry } from "./campaign-state.ts";
import type { BoundAction, Context } from "./change.ts";
/** A pure function that says what one type of action changes, or throws a `Refusal`. */
export interface Handler<Action> {
  (state: CampaignState, action: Action, context: Context): CampaignChange;
  /** The only parts that it looks at or changes, so that a large party costs it nothing. Without this it gets all. */
  reads?(action: Action): string[];
}

/** A part that was not read would look absent and be overwritten, so touching one is a fault. */
export function bindAction<Action extends { type: string }>(
  handler: Handler<Action>,
  action: Action,
): BoundAction<CampaignState, LogEntry> {
  const reads = handler.reads?.(action);
  if (!reads) return { apply: (state, context) => handler(state, action, context) };
  const declared = (part: string | symbol): string => {
    if (!reads.includes(String(part))) throw new Error(`${action.type}.reads does not list ${String(part)}`);
    return String(part);
  };
  const guard: ProxyHandler<CampaignState> = {
    get: (state, part) => Reflect.get(state, declared(part)),
    has: (state, part) => Reflect.has(state, declared(part)),
    ownKeys: () => [declared("every part")],
  };
  return {
    reads,
    apply(state, context) {
      const change = handler(new Proxy(state, guard), action, context);
      Object.keys(change.parts).forEach(declared);
      return change;
    },
  };
}
