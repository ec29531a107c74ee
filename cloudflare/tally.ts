import { DurableObject } from "cloudflare:workers";
import { type Env, limitsOf } from "./env.ts";

/** Counts the tables, which cannot see each other. It knows their objects' ids, not their secrets. */
export class Tally extends DurableObject<Env> {
  /** Answers whether there was room. */
  add(id: string): boolean {
    const { kv } = this.ctx.storage;
    if (!kv.get(id) && [...kv.list()].length >= limitsOf(this.env).tables) return false;
    kv.put(id, true);
    return true;
  }

  remove(id: string): void {
    this.ctx.storage.kv.delete(id);
  }
}
