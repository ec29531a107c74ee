import type { Command } from "../storage/commands.ts";
import type { Clock } from "../storage/stamp.ts";
import type { Store } from "../storage/store.ts";
export interface AppParts {
  store: Store;
  clock: Clock;
  newId(): string;
}

/** What every other part of the app's state is built on. */
export interface AppBase extends AppParts {
  /** True once the change is saved or waiting. A refusal gives false, and goes to the app's `message`. */
  save(command: Command): Promise<boolean>;
}
