import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createMergeableStore } from "tinybase/mergeable-store";
import { createWsSynchronizer } from "tinybase/synchronizers/synchronizer-ws-client";
import { WebSocket } from "ws";
import { isStatus, PING, REFUSALS, type RelayStatus, type Visit, visitUrl } from "../../../src/live/contact.ts";

export const newSecret = () => randomBytes(16).toString("hex");

/** Longer than any test, so that a phone that waited for it would fail one. */
const ANSWER_SECONDS = 600;

/** One connection to a relay, as the app makes it. `site` is the relay's http address. */
export class Phone extends EventEmitter {
  readonly socket: WebSocket;
  /** Every message, in order. */
  readonly heard: string[] = [];
  /** The name of the refusal that ended the connection, or else its close code. */
  readonly ended: Promise<string | number>;
  status?: RelayStatus;

  constructor(
    site: string,
    visit: Partial<Visit> & Pick<Visit, "secret">,
    readonly store = createMergeableStore(),
  ) {
    super();
    const relay = site.replace(/^http/, "ws");
    this.socket = new WebSocket(visitUrl(relay, { phone: "phone", format: 2, purpose: "play", ...visit }), {
      allowSynchronousEvents: false,
    });
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => {
      const message = data.toString();
      this.heard.push(message);
      if (isStatus(message)) this.status = JSON.parse(message);
      this.emit(isStatus(message) ? "status" : "sync", message);
    });
    this.ended = new Promise((resolve) =>
      this.socket.on("close", (code) => resolve(Object.entries(REFUSALS).find(([, of]) => of === code)?.[0] ?? code)),
    );
  }

  async seated(): Promise<this> {
    if (!this.status) await this.nextStatus();
    return this;
  }

  /** Ends once the phone has what the relay has. */
  async sync(): Promise<this> {
    await this.seated();
    const wire = Object.assign(new EventTarget(), {
      OPEN: 1,
      readyState: 1,
      send: (message: string) => this.socket.send(message),
      close: () => this.socket.close(),
    });
    this.on("sync", (data) => wire.dispatchEvent(new MessageEvent("message", { data })));
    const synchronizer = await createWsSynchronizer(this.store, wire as unknown as WebSocket, ANSWER_SECONDS);
    void this.ended.then(() => synchronizer.destroy());
    await synchronizer.startSync();
    return this;
  }

  async ping(): Promise<void> {
    this.socket.send(PING);
    await this.nextStatus();
  }

  async leave(): Promise<void> {
    this.socket.close();
    await this.ended;
  }

  private async nextStatus(): Promise<void> {
    const ending = await Promise.race([once(this, "status").then(() => undefined), this.ended]);
    if (ending) throw new Error(`The connection ended: ${ending}`);
  }
}
