import { kill } from "./support/fixtures.ts";
import {
  accept,
  agreed,
  connected,
  connectionOf,
  disconnected,
  expect,
  part,
  seat,
  sleep,
  storedOn,
  test,
} from "./support/table.ts";

const HOUR = 3_600_000;

const sheetOn = async (phone, id) => (await storedOn(phone)).state[`sheet/${id}`];

async function write(phone, sheet, field, text) {
  await phone.open(`sheet/${sheet}`);
  await phone.field(field).fill(text);
  await expect.poll(async () => (await sheetOn(phone, sheet)).card[field.toLowerCase()]).toBe(text);
  await phone.tab("Tray");
}

async function passTurn(gm) {
  const turnOf = async () => (await storedOn(gm)).state.fight.turn;
  const before = await turnOf();
  await gm.page.evaluate(() => document.body.click());
  await gm.tap("Pass the turn");
  await expect.poll(turnOf).not.toBe(before);
}

test("a phone sleeps through a fight", async ({ newPhone }) => {
  const [gm, maya, dev] = [await newPhone(), await newPhone(), await newPhone()];
  await seat(gm, maya, dev);
  const wake = await sleep(dev);
  await passTurn(gm);
  await passTurn(gm);
  await maya.change("Face fear");
  await gm.tab("Party");
  await gm.tap("Add fear: Dev");
  await gm.tap("End the fight");
  await agreed(gm, maya);
  await wake();
  const { parts, rolls } = await agreed(gm, maya, dev);
  expect([parts.fight, rolls.length]).toEqual([undefined, 1]);
  await expect(dev.fear).toHaveAttribute("aria-valuenow", String(parts["sheet/dev"].fear));
});

test("the GM's phone sleeps, and the players go on and can be joined", async ({ newPhone }) => {
  const [gm, maya, dev] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await seat(gm, maya);
  const wake = await sleep(gm);
  await maya.change("Face fear");
  await accept(dev, link, "Dev");
  await dev.change("Face fear");
  await write(dev, "dev", "Notes", "While you slept");
  await agreed(maya, dev);
  await expect(connectionOf(maya)).toContainText("GM away", { timeout: 40_000 });
  await wake();
  expect((await agreed(gm, maya, dev)).rolls).toHaveLength(2);
  expect((await sheetOn(gm, "dev")).card.notes).toBe("While you slept");
});

test("the relay is killed and restarts empty, and a player's phone refills it", async ({ newPhone, site }) => {
  const [gm, maya, dev] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await seat(gm, maya);
  await site.stop();
  for (const phone of [gm, maya]) await disconnected(phone);
  gm.network.cut();
  await gm.change("Face fear");
  await maya.change("Face fear");
  await site.restart();
  await connected(maya);
  await accept(dev, link, "Dev");
  gm.network.mend();
  expect((await agreed(gm, maya, dev)).rolls).toHaveLength(2);
});

test("a wrong or replaced invite gets nothing, and the players come back with the new one", async ({
  newPhone,
  site,
}) => {
  const [gm, maya, stranger] = [await newPhone(), await newPhone(), await newPhone()];
  const old = await seat(gm, maya);
  async function expectRefusal(link, words) {
    await stranger.page.goto(stranger.network.linkTo(link));
    await stranger.tap(/^Join/);
    await expect(stranger.main.getByRole("alert")).toContainText(words);
    expect(JSON.stringify(await stranger.records())).not.toContain("Maya");
  }
  await expectRefusal(old.replace(/.{32}$/, "0".repeat(32)), "There is no table for this invite.");

  await gm.open("table");
  await gm.tap(/^New invite/);
  await expect(gm.field("Invite link")).not.toHaveValue(old);
  await expect(connectionOf(maya)).toHaveText("Not connected: the table is closed");
  await expectRefusal(old, "The GM has closed this table");
  await site.stop();
  await disconnected(gm);
  await site.restart();
  await connected(gm);
  await write(gm, "dev", "Notes", "After the new invite");
  await maya.change("Face fear");
  expect(JSON.stringify(await maya.records())).not.toContain("After the new invite");

  await gm.open("table");
  await maya.open("receive");
  await maya.main
    .getByRole("textbox")
    .fill(`Come back! ${maya.network.linkTo(await gm.field("Invite link").inputValue())}.`);
  await maya.tap("Preview");
  await maya.tap(/^Join/);
  await maya.tap("To the tray", "link");
  await expect(maya.button(/^Roll for Maya/)).toBeVisible();
  expect((await agreed(gm, maya)).rolls).toHaveLength(1);
});

test("a connection hangs without closing", async ({ newPhone }) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  await seat(gm, maya);
  maya.network.hang();
  await maya.change("Face fear", [4, 3]);
  await expect(maya.result).toContainText("4 + 3");
  await gm.change("Face fear");
  await disconnected(maya);
  maya.network.mend();
  expect((await agreed(gm, maya)).rolls).toHaveLength(2);
});

test("two phones change one sheet while apart, with clocks an hour fast and an hour slow", async ({ newPhone }) => {
  const [gm, maya, dev] = [
    await newPhone({ clockOffBy: HOUR }),
    await newPhone({ clockOffBy: -HOUR }),
    await newPhone(),
  ];
  await seat(gm, maya, dev);
  const before = await sheetOn(gm, "maya");
  await part(gm, maya);
  await write(gm, "maya", "Notes", "The GM’s, typed first");
  await write(gm, "maya", "Gear", "A borrowed lantern");
  await maya.change("Add fear");
  await write(maya, "maya", "Notes", "Maya’s, typed second");
  maya.network.mend();
  await agreed(maya, dev);
  gm.network.mend();
  await expect(gm.message).toHaveText("Your change to Maya’s notes lost to one from another phone.");
  const { parts } = await agreed(gm, maya, dev);
  expect(parts["sheet/maya"]).toMatchObject({
    fear: before.fear + 1,
    card: { notes: "Maya’s, typed second", gear: "A borrowed lantern" },
  });
  await gm.open("log");
  await gm.main.getByText("The words it replaced").first().click();
  await expect(gm.main).toContainText("The GM’s, typed first");
  const times = (await storedOn(dev)).log.map(({ at }) => Math.abs(at - Date.now()));
  expect(Math.max(...times)).toBeLessThan(HOUR / 2);
});

test("two people type in one field at once, and both texts end up whole", async ({ newPhone }) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  await seat(gm, maya);
  const texts = ["The cellar door is painted red.", "I hid my bike behind the church."];
  for (const phone of [gm, maya]) await (await phone.open("sheet/maya")).field("Traits").fill("");
  await agreed(gm, maya);
  // Neither hears the other's first letter before typing their own.
  await part(maya);
  for (const [index, phone] of [gm, maya].entries()) await phone.field("Traits").pressSequentially(texts[index][0]);
  maya.network.mend();
  await Promise.all(
    [gm, maya].map((phone, index) => phone.field("Traits").pressSequentially(texts[index].slice(1), { delay: 100 })),
  );
  await expect(async () => {
    for (const phone of [gm, maya])
      expect((await phone.field("Traits").inputValue()).split(/\n+/).sort()).toEqual(texts.toSorted());
  }).toPass({ timeout: 20_000 });
  await agreed(gm, maya);
});

test("a tap that was meant for Roll does not apply a hit that has just arrived", async ({ newPhone }) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  await seat(gm, maya);
  await gm.tap("Bogeyman");
  await gm.page.evaluate(() => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      const button = document.querySelector("button.big");
      const { x, y, width, height } = button.getBoundingClientRect();
      globalThis.seen = [button.textContent, button.contains(document.elementFromPoint(x + width / 2, y + height / 2))];
    }).observe(document.documentElement, { attributeFilter: ["class"] });
  });
  await maya.tap("Attack");
  await maya.tap(/^Bogeyman/);
  await maya.tap(/^Blunt/);
  await maya.roll(6, 6, 1, 1, 1);
  await expect.poll(() => gm.page.evaluate(() => globalThis.seen)).toEqual([expect.stringMatching(/^Apply/), false]);
  await expect(gm.page.getByRole("img", { name: "Die 6" })).toHaveCount(2);
  await gm.change(/^Apply/);
});

test("two players pick the same character", async ({ newPhone }) => {
  const [gm, first, second] = [await newPhone(), await newPhone(), await newPhone()];
  await accept(second, await seat(gm, first));
  await part(first, second);
  for (const phone of [first, second]) {
    await phone.open("table");
    await phone.tap("Play Dev");
    await expect(phone.button(/^Roll for Dev/)).toBeVisible();
    await phone.change("Face fear");
  }
  second.network.mend();
  await agreed(gm, second);
  first.network.mend();
  await expect(first.message).toContainText("Dev is now played on another phone.");
  await expect(first.button(/^Roll for Maya/)).toBeVisible();
  await expect(second.button(/^Roll for Dev/)).toBeVisible();
  expect((await agreed(gm, first, second)).rolls).toHaveLength(2);
});

test("one phone has two tabs open", async ({ newPhone }) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  await seat(gm, maya);
  const other = await (await newPhone(maya)).open();
  await connected(other);
  for (const tab of [maya, other, gm]) await tab.change("Face fear");
  expect((await agreed(gm, maya, other)).rolls).toHaveLength(3);
  await expect(connectionOf(gm)).toHaveText("Connected: 2 phones");
  await maya.page.close();
  await write(other, "maya", "Notes", "From the tab that is left");
  expect((await agreed(gm, other)).parts["sheet/maya"].card.notes).toBe("From the tab that is left");
});

test("a browser is killed between saving and sharing, and rejoins by itself", async ({ newPhone, launch }) => {
  const [gm, maya] = [await newPhone(), await newPhone({ context: await launch() })];
  await seat(gm, maya);
  await maya.readyOffline();
  await maya.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith("live/")) throw new DOMException("", "AbortError");
      return put.call(this, value, key);
    };
  });
  await maya.change("Face fear");
  await maya.tap("Maya");
  await maya.field("Notes").fill("Saved, never sent");
  await expect.poll(async () => (await sheetOn(maya, "maya")).card.notes).toBe("Saved, never sent");
  await kill(maya.context);
  expect((await sheetOn(gm, "maya")).card.notes).not.toBe("Saved, never sent");

  const reborn = await (await newPhone({ context: await launch(), network: maya.network })).open();
  const { parts, rolls } = await agreed(gm, reborn);
  expect([parts["sheet/maya"].card.notes, rolls.length]).toEqual(["Saved, never sent", 1]);
});

test("storage is full on one phone", async ({ newPhone }) => {
  const [gm, maya, dev] = [await newPhone(), await newPhone(), await newPhone()];
  await seat(gm, maya, dev);
  // Chromium reads a lowered quota only when it opens the database, so this throws what it then would.
  await maya.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && true;
  });
  await maya.change("Face fear", [2, 5]);
  await expect(maya.result).toContainText("2 + 5");
  await dev.change("Face fear");
  await expect(connectionOf(maya)).toHaveText("Not in step until this phone can save");
  await agreed(gm, dev);
  await maya.page.evaluate(() => makeRoom());
  await maya.tap("Try again");
  expect((await agreed(gm, maya, dev)).rolls).toHaveLength(2);
});
