import type { MergeableChanges, MergeableStore } from "tinybase/mergeable-store";
import { createMergeableStore } from "tinybase/mergeable-store";
import type { Synchronizer } from "tinybase/synchronizers";
import { createWsSynchronizer } from "tinybase/synchronizers/synchronizer-ws-client";
import type { Cells, Rows } from "./cells.ts";
import { mergeRows } from "./cells.ts";
import type { Channel } from "./relay-socket.ts";

const ANSWER_SECONDS = 15;
/** TinyBase's `Status.Loading`. */
const LOADING = 1;

function asChanges(rows: Rows): MergeableChanges {
  const tables: MergeableChanges[0][0] = {};
  for (const [key, cells] of rows) {
    const [table = "", ...row] = key.split("/");
    const stamped = Object.entries(cells).map(([id, { text, hlc }]) => [id, [text, hlc]]);
    tables[table] ??= [{}];
    tables[table][0][row.join("/")] = [Object.fromEntries(stamped)];
  }
  return [[tables], [{}], 1];
}

function asRows([[tables]]: MergeableChanges): Rows {
  const pairs = Object.entries(tables).flatMap(([table, [rows]]) =>
    Object.entries(rows).map(([row, [stamped]]): [string, Cells] => [
      `${table}/${row}`,
      Object.fromEntries(Object.entries(stamped).map(([id, [text, hlc = ""]]) => [id, { text: String(text), hlc }])),
    ]),
  );
  return new Map(pairs);
}

/** A table's rows in memory, which TinyBase keeps the same as the relay's for as long as one connection lasts. */
export class SharedStore {
  private readonly store: MergeableStore;
  private synchronizer?: Synchronizer;
  private isStarting = false;
  private isAdding = false;
  private unsent: Rows = new Map();

  /** `now` must give the relay's time: TinyBase drops what seems to come from the future. */
  constructor(now: () => number, onArrival: (rows: Rows) => void) {
    this.store = createMergeableStore(undefined, now);
    this.store.addDidFinishTransactionListener(() => {
      if (this.isAdding) return;
      const rows = asRows(this.store.getTransactionMergeableChanges());
      if (rows.size) onArrival(rows);
    });
  }

  add(rows: Rows): void {
    mergeRows(this.unsent, rows);
    this.flush();
  }

  /** Tells whether it has caught up. */
  async sync(channel: Channel): Promise<boolean> {
    let hasFailed = false;
    this.isStarting = true;
    try {
      const socket = channel as unknown as WebSocket;
      const fail = (): void => {
        hasFailed = true;
      };
      this.synchronizer = await createWsSynchronizer(this.store, socket, ANSWER_SECONDS, undefined, undefined, fail);
      this.synchronizer.addStatusListener(() => queueMicrotask(() => this.flush()));
      channel.addEventListener("close", () => this.synchronizer?.destroy());
      await this.synchronizer.startSync();
    } catch {
      return false;
    }
    this.isStarting = false;
    this.flush();
    return !hasFailed && channel.readyState === channel.OPEN;
  }

  /** Has the others check that they lack nothing of this phone's. */
  offerAll(): void {
    if (!this.isStarting) void this.synchronizer?.save();
  }

  private flush(): void {
    // TinyBase sends no change that is made while it is loading.
    if (!this.unsent.size || this.isStarting || this.synchronizer?.getStatus() === LOADING) return;
    const changes = asChanges(this.unsent);
    this.unsent = new Map();
    this.isAdding = true;
    this.store.applyMergeableChanges(changes);
    this.isAdding = false;
  }
}
