import { DurableObject } from "cloudflare:workers";
import { Table } from "../src/server/relay/table.ts";
import { welcome } from "../src/server/relay/welcome.ts";
import { type Env, limitsOf } from "./env.ts";
import { loadTable, saveTable } from "./saved-table.ts";

/** One table. Cloudflare drops it from memory soon after the last phone goes, so it is saved as phones come and go. */
export class TableObject extends DurableObject<Env> {
  #table = this.#load();
  #savedHashes?: string;

  async fetch(request: Request): Promise<Response> {
    const { 0: theirs, 1: socket } = new WebSocketPair();
    socket.accept();
    await welcome(socket, request.url, { find: () => this.#table, add: ({ format }) => this.#add(format) });
    return new Response(null, { status: 101, webSocket: theirs });
  }

  async alarm(): Promise<void> {
    if (this.#table && !this.#table.isIdle) return this.#forgetLater();
    await this.ctx.blockConcurrencyWhile(async () => {
      this.#table = undefined;
      this.#savedHashes = undefined;
      await this.#tally.remove(this.ctx.id.toString());
      await this.ctx.storage.deleteAll();
    });
  }

  get #tally() {
    return this.env.TALLY.getByName("tables");
  }

  async #add(format: number): Promise<Table | undefined> {
    // Another phone may make the table while this one waits.
    if (await this.#tally.add(this.ctx.id.toString())) this.#table ??= this.#newTable(format);
    return this.#table;
  }

  #newTable(format: number): Table {
    const table: Table = new Table(format, { limits: limitsOf(this.env), onChange: () => this.#save(table) });
    return table;
  }

  #load(): Table | undefined {
    const saved = loadTable(this.ctx.storage.kv);
    if (!saved) return;
    const table = this.#newTable(saved.format);
    if (saved.text) table.contents?.restore(saved.text);
    else table.contents = undefined;
    return table;
  }

  #save({ format, contents }: Table): void {
    const hashes = contents?.store.getMergeableContentHashes().join() ?? "";
    if (hashes !== this.#savedHashes) saveTable(this.ctx.storage.kv, { format, text: contents?.toText() ?? "" });
    this.#savedHashes = hashes;
    void this.#forgetLater();
  }

  #forgetLater(): Promise<void> {
    return this.ctx.storage.setAlarm(Date.now() + limitsOf(this.env).idleMs);
  }
}
