import { computed, signal } from "@preact/signals";
import type { CampaignAction } from "../campaign/actions.ts";
import type { Command, StampedCommand } from "./commands.ts";
import { FORMAT } from "./format.ts";

const KEY_PREFIX = "porchlight/waiting/";

interface Waiting {
  /** Key order is the order in which they were given, in any tab. */
  key: string;
  command: StampedCommand;
  /** Whether a reload would find it. */
  isKept: boolean;
}

/** What is being typed, where the command is typing. Only the last of a run with the same value need wait. */
function fieldTypedIn(command: Command): string | undefined {
  if (command.type === "setDraft") return `${command.scope} ${command.name}`;
  return command.type === "act" && "edit" in command.action ? command.action.edit : undefined;
}

/** The later command, as if it had been typed over what the earlier one was. */
function replacing(earlier: Command, later: StampedCommand): StampedCommand {
  if (earlier.type !== "act" || later.type !== "act" || !("was" in earlier.action)) return later;
  return { ...later, action: { ...later.action, was: earlier.action.was } as CampaignAction };
}

/**
 * The commands that could not be saved yet, oldest first. Each is also put in localStorage, which has room of its own,
 * so that a reload or another tab finds it. Where that fails too, it waits in memory alone.
 */
export class WaitingList {
  private readonly list = signal<readonly Waiting[]>([]);
  readonly length = computed(() => this.list.value.length);
  /** Some would be lost if the page closed. */
  readonly isAtRisk = computed(() => this.list.value.some(({ isKept }) => !isKept));

  /** A browser that blocks site data throws on the first mention of localStorage, so it is asked for each time. */
  constructor(private readonly getStorage: () => Storage) {}

  commands(): StampedCommand[] {
    return this.list.peek().map(({ command }) => command);
  }

  /** Takes in what other tabs, or an earlier launch, have added or saved. */
  sync(): void {
    const kept =
      this.inLocalStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(KEY_PREFIX))) ?? [];
    const all = [...kept.flatMap((key) => this.read(key) ?? []), ...this.list.peek().filter(({ isKept }) => !isKept)];
    if (all.length || this.length.peek()) this.list.value = all.sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  /** With `inMemoryOnly`, nothing is left for a later launch. */
  add(given: StampedCommand, inMemoryOnly: boolean): void {
    const last = this.list.peek().at(-1);
    const replaced =
      last && fieldTypedIn(given) && fieldTypedIn(given) === fieldTypedIn(last.command) ? last : undefined;
    const command = replaced ? replacing(replaced.command, given) : given;
    const place = last ? Number.parseInt(last.key.slice(KEY_PREFIX.length), 10) + 1 : 0;
    const key = `${KEY_PREFIX}${String(place).padStart(9, "0")}/${command.stamp.tab}`;
    const isKept =
      !inMemoryOnly &&
      !!this.inLocalStorage((storage) => {
        storage.setItem(key, JSON.stringify({ format: FORMAT, command }));
        return true;
      });
    this.list.value = [...this.list.peek(), { key, command, isKept }];
    if (replaced && (isKept || !replaced.isKept)) this.remove(replaced.command);
  }

  remove(command: StampedCommand): void {
    const found = this.list.peek().find((waiting) => waiting.command === command);
    if (found) this.inLocalStorage((storage) => storage.removeItem(found.key));
    this.list.value = this.list.peek().filter((waiting) => waiting !== found);
  }

  clear(): void {
    this.sync();
    for (const command of this.commands()) this.remove(command);
  }

  /** One that another release left is not this one's to run or remove. */
  private read(key: string): Waiting | undefined {
    const stored = this.inLocalStorage((storage): { format?: number; command?: StampedCommand } | null =>
      JSON.parse(storage.getItem(key) ?? ""),
    );
    return stored?.format === FORMAT && stored.command?.stamp
      ? { key, command: stored.command, isKept: true }
      : undefined;
  }

  private inLocalStorage<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.getStorage());
    } catch {
      return undefined;
    }
  }
}
