import type { RelayStatus, Visit } from "../../live/contact.ts";
import { Connection } from "./connection.ts";
import { Contents } from "./contents.ts";
import type { RelayLimits } from "./limits.ts";
import { refuse, type Socket } from "./socket.ts";

export interface TableOptions {
  limits: RelayLimits;
  reachableAt?: string;
  /** Is called when a phone comes or goes, and when the table is closed. */
  onChange(): void;
}

/** Who may sit at one table, and who is there. */
export class Table {
  /** A closed table has none. */
  contents?: Contents;
  private readonly connections = new Set<Connection>();

  constructor(
    readonly format: number,
    private readonly options: TableOptions,
  ) {
    this.contents = new Contents(options.limits.tableBytes);
  }

  get isIdle(): boolean {
    return this.connections.size === 0;
  }

  admit(socket: Socket, { phone, format, purpose }: Visit): void {
    // In any format, or a GM who has updated could not shut out the old invite.
    if (purpose === "close") this.close();
    if (!this.contents) refuse(socket, "closed");
    else if (format !== this.format) refuse(socket, format < this.format ? "phoneIsOlder" : "phoneIsNewer");
    else if (this.connections.size >= this.options.limits.connectionsAtTable) refuse(socket, "tableIsCrowded");
    else this.seat(socket, phone, this.contents);
  }

  private close(): void {
    const connections = [...this.connections];
    this.contents = undefined;
    this.connections.clear();
    for (const connection of connections) refuse(connection, "closed");
    this.options.onChange();
  }

  private seat(socket: Socket, phone: string, contents: Contents): void {
    const connection: Connection = new Connection(socket, {
      phone,
      contents,
      limits: this.options.limits,
      status: () => this.status(),
      onEnd: () => {
        if (this.connections.delete(connection)) this.announce();
      },
    });
    this.connections.add(connection);
    this.announce();
  }

  private announce(): void {
    const status = this.status();
    for (const connection of this.connections) connection.send(status);
    this.options.onChange();
  }

  private status(): string {
    const phones = [...new Set([...this.connections].map(({ seat }) => seat.phone))];
    return JSON.stringify({ now: Date.now(), phones, reachableAt: this.options.reachableAt } satisfies RelayStatus);
  }
}
