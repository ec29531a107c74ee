import { expect, test } from "@playwright/test";
import { createMergeableStore } from "tinybase/mergeable-store";
import { expectTables } from "./support/expect-tables.ts";
import { newSecret, Phone } from "./support/phone.ts";
import { startWorker } from "./support/worker.ts";

test("tables outlive the Worker's memory, and closed ones stay closed", async ({}, info) => {
  const options = { storage: info.outputPath("storage") };
  const [open, closed] = [{ secret: newSecret() }, { secret: newSecret() }];
  // Too long for one stored value.
  const row = { text: "Zoë 🎲 ".repeat(200_000) };
  const store = createMergeableStore()
    .setRow("notes", "1", { ...row, gone: "Soon" })
    .delCell("notes", "1", "gone");

  let worker = await startWorker(0, options);
  try {
    const witness = await new Phone(worker.url, open).sync();
    await new Phone(worker.url, open, store).sync();
    await expectTables([witness], { notes: { 1: row } });
    await new Phone(worker.url, open).seated();
    expect(await new Phone(worker.url, { ...closed, purpose: "close" }).ended).toBe("closed");
    await worker.stop();

    worker = await startWorker(0, options);
    const phone = await new Phone(worker.url, { ...open, purpose: "join" }).sync();
    expect(phone.store.getMergeableContentHashes()).toEqual(store.getMergeableContentHashes());
    expect(await new Phone(worker.url, { ...open, format: 1 }).ended).toBe("phoneIsOlder");
    expect(await new Phone(worker.url, closed).ended).toBe("closed");
  } finally {
    await worker.stop();
  }
});
