import type { Visit } from "../../live/contact.ts";
import { Table, type TableOptions } from "./table.ts";
import type { Tables } from "./welcome.ts";

/** The Node relay's tables. An idle one is forgotten. */
export class TablesInMemory implements Tables {
  private readonly tables = new Map<string, Table>();

  constructor(private readonly options: Omit<TableOptions, "onChange">) {}

  find(secret: string): Table | undefined {
    return this.tables.get(secret);
  }

  async add({ secret, format }: Visit): Promise<Table | undefined> {
    const { limits } = this.options;
    if (this.tables.size >= limits.tables) return;
    let forgetting: NodeJS.Timeout | undefined;
    const table = new Table(format, {
      ...this.options,
      onChange: () => {
        clearTimeout(forgetting);
        if (table.isIdle) forgetting = setTimeout(() => this.tables.delete(secret), limits.idleMs).unref();
      },
    });
    this.tables.set(secret, table);
    return table;
  }
}
