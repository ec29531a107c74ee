import type { Visit } from "../../live/contact.ts";
import { refuse, type Socket } from "./socket.ts";
import type { Table } from "./table.ts";
import { readVisit } from "./visit.ts";

/** Where a relay keeps its tables. */
export interface Tables {
  find(secret: string): Table | undefined;
  /** Gives nothing if there is no room for another. */
  add(visit: Visit): Promise<Table | undefined>;
}

/** Takes a new socket to the table that its address names, or refuses it. */
export async function welcome(socket: Socket, url: string, tables: Tables): Promise<void> {
  const visit = readVisit(url);
  if (!visit) return refuse(socket, "malformed");
  const found = tables.find(visit.secret);
  if (!found && visit.purpose === "join") return refuse(socket, "noTable");
  const table = found ?? (await tables.add(visit));
  if (table) table.admit(socket, visit);
  else refuse(socket, "relayIsFull");
}
