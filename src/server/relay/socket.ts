import { REFUSALS, type RelayRefusal } from "../../live/contact.ts";

export interface Outlet {
  readonly bufferedAmount?: number;
  send(message: string): void;
  close(code: number, reason?: string): void;
}

/** What the sockets of Node's `ws` and of Cloudflare have in common. */
export interface Socket extends Outlet {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close" | "error", listener: () => void): void;
}

/** A browser can read the code that a socket is closed with, but not the status of a refused upgrade. */
export const refuse = (socket: Outlet, refusal: RelayRefusal): void => socket.close(REFUSALS[refusal], refusal);
