import type { CampaignState, LogEntry, SheetPart } from "../campaign/campaign-state.ts";
import { partyOf } from "../campaign/campaign-state.ts";
import { isSame } from "../campaign/same.ts";
import { bookkeepingSlot } from "../storage/bookkeeping.ts";
import type { CampaignSnapshot } from "../storage/campaign-model.ts";
import { CAMPAIGN_MODEL } from "../storage/campaign-model.ts";
import { within } from "../storage/keys.ts";
import { entrySlot } from "../storage/log-entries.ts";
import type { Logged } from "../storage/schemas/log.ts";
import { sealSteps } from "../storage/seal-steps.ts";
import { writeParts } from "../storage/snapshot.ts";
import type { Clock } from "../storage/stamp.ts";
import type { Transaction } from "../storage/transaction.ts";
import { StorageError } from "../storage/trouble.ts";
import type { Membership, StoredRow } from "./membership.ts";
import { isGm, membershipSlot, rowKey, storedRowSchema } from "./membership.ts";

/** A live campaign, its membership and its rows, as one transaction reads and changes them. */
export class WorkingCopy {
  state: CampaignState;
  readonly member: Membership;
  readonly rows = new Map<string, StoredRow>();
  readonly now: number;
  logged: number;

  private readonly changedParts: CampaignState = {};
  private hasAllRows = false;

  /** `stored` is the membership as it was read, if there was one. */
  constructor(
    readonly tx: Transaction,
    readonly before: CampaignSnapshot,
    private readonly clock: Clock,
    member: Membership,
    private readonly stored?: Membership,
  ) {
    this.state = before.parts;
    this.member = structuredClone(member);
    this.now = clock.now();
    this.logged = before.bookkeeping.logged;
  }

  get isGm(): boolean {
    return isGm(this.member);
  }

  /** The time by the relay's clock. */
  get sharedNow(): number {
    return this.now + this.member.offset;
  }

  async readAllRows(): Promise<void> {
    if (this.hasAllRows) return;
    const prefix = rowKey(this.before.scope);
    for (const [key, row] of await this.tx.range(within(prefix), () => storedRowSchema)) {
      this.rows.set(key.slice(prefix.length), row);
    }
    this.hasAllRows = true;
  }

  async readRows(keys: readonly string[]): Promise<void> {
    const read = async (key: string): Promise<void> => {
      const row = await this.tx.get({ key: rowKey(this.before.scope, key), schema: storedRowSchema });
      if (row) this.rows.set(key, row);
    };
    if (!this.hasAllRows) await Promise.all(keys.filter((key) => !this.rows.has(key)).map(read));
  }

  row(key: string): StoredRow {
    return this.rows.get(key) ?? { cells: {} };
  }

  putRow(key: string, row: StoredRow): void {
    this.rows.set(key, row);
    this.tx.put({ key: rowKey(this.before.scope, key), schema: storedRowSchema }, row);
  }

  putPart(part: string, value: object | undefined): void {
    if (isSame(this.state[part as SheetPart], value)) return;
    this.state = { ...this.state, [part]: value };
    Object.assign(this.changedParts, { [part]: value });
  }

  readEntry(number: number): Promise<Logged<LogEntry> | undefined> {
    return this.tx.get(entrySlot(CAMPAIGN_MODEL, this.before.scope, number));
  }

  putEntry(number: number, entry: Logged<LogEntry> | undefined): void {
    this.tx.put(entrySlot(CAMPAIGN_MODEL, this.before.scope, number), entry);
  }

  dated(entry: LogEntry, at: number): Logged<LogEntry> {
    return { ...entry, at, zone: this.clock.zoneAt(at) };
  }

  /** Logs what the table did to this phone, in a new entry or over an earlier one. Returns its number. */
  tell(entry: LogEntry, number = ++this.logged): number {
    this.putEntry(number, this.dated({ ...entry, from: "table" }, this.now));
    return number;
  }

  /** Writes what has changed, and nothing if nothing has. */
  async finish(): Promise<void> {
    const { tx, before, member } = this;
    const { scope } = before;
    member.cursor = this.logged;
    if (!isSame(member, this.stored)) tx.put(membershipSlot(scope), member);
    const changing = Object.keys(this.changedParts);
    writeParts(tx, CAMPAIGN_MODEL, scope, this.changedParts);
    const sealed = changing.length ? await sealSteps(tx, before, this.state) : before.bookkeeping;
    const seated = partyOf(this.state).filter(({ id }) => member.table.seats[id] === member.phone);
    const bookkeeping = {
      ...sealed,
      logged: this.logged,
      isLive: !(this.isGm && member.isClosed) || undefined,
      plays: this.isGm ? undefined : seated.map(({ id }) => id),
    };
    if (changing.length || !isSame(bookkeeping, before.bookkeeping)) {
      tx.put(bookkeepingSlot(scope), { ...bookkeeping, changedAt: this.now });
    }
    // A record that cannot be read looks deleted, and would be deleted for everyone.
    if (tx.damaged.size) throw new StorageError("damaged");
  }
}
