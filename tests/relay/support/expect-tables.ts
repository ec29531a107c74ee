import { expect } from "@playwright/test";
import type { Tables } from "tinybase";
import type { Phone } from "./phone.ts";

export async function expectTables(phones: Phone[], tables: Tables): Promise<void> {
  for (const { store } of phones) await expect.poll(() => store.getTables()).toEqual(tables);
}
