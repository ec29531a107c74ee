import type { MergeableStore } from "tinybase/mergeable-store";
import { createWsSynchronizer } from "tinybase/synchronizers/synchronizer-ws-client";
import type { Outlet } from "./socket.ts";

/** Long enough for a phone on a poor connection to send a whole table. */
const ANSWER_SECONDS = 20;

/** TinyBase takes a string that starts with U+FFFD for an encoded object, and throws on reading one that is not. */
const OBJECT_CELL = /(?<!\\)"(\uFFFD|\\ufffd)/i;

/** Only whole messages pass, since fragments could add up to more than the limit. TinyBase checks the rest. */
export const isSyncMessage = (message: string): boolean => message.startsWith("\n[") && !OBJECT_CELL.test(message);

export interface Peer {
  hear(message: string): void;
  /** Has the phone fetch whatever it lacks. */
  compare(): void;
  stop(): void;
}

/**
 * Syncs a table's store with one phone, through the same TinyBase synchronizer that the phone has. Phones never hear
 * each other, only the store, so what it does not take reaches nobody.
 */
export function syncWithPhone(store: MergeableStore, socket: Outlet): Peer {
  const wire = new Wire(socket);
  const started = createWsSynchronizer(store, wire as unknown as WebSocket, ANSWER_SECONDS).then((synchronizer) => {
    void synchronizer.startSync();
    return synchronizer;
  });
  return {
    hear: (data) => void started.then(() => wire.dispatchEvent(new MessageEvent("message", { data }))),
    compare: () => void started.then((synchronizer) => synchronizer.save()),
    stop: () => void started.then((synchronizer) => synchronizer.destroy()),
  };
}

/** As much of a WebSocket as the synchronizer uses. It gets only the messages that are handed to it. */
class Wire extends EventTarget {
  readonly OPEN = 1;
  readonly readyState = this.OPEN;

  constructor(private readonly socket: Outlet) {
    super();
  }

  get bufferedAmount(): number | undefined {
    return this.socket.bufferedAmount;
  }

  send(message: string): void {
    this.socket.send(message);
  }

  close(code = 1000): void {
    this.socket.close(code);
  }
}
