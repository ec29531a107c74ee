import { RELAY_LIMITS, type RelayLimits } from "../src/server/relay/limits.ts";
import type { TableObject } from "./table-object.ts";
import type { Tally } from "./tally.ts";

export interface Env {
  TABLES: DurableObjectNamespace<TableObject>;
  TALLY: DurableObjectNamespace<Tally>;
  LIMITS?: Partial<RelayLimits>;
}

export const limitsOf = (env: Env): RelayLimits => ({ ...RELAY_LIMITS, ...env.LIMITS });
