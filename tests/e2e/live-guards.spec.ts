import { hlcAfter, newCell } from "../../src/live/cells.ts";
import { RELAY_LIMITS } from "../../src/server/relay/limits.ts";
import { FORMAT } from "../../src/storage/format.ts";
import { serve } from "../../tools/static-server.ts";
import { message } from "../relay/support/messages.ts";
import { Phone as BareClient } from "../relay/support/phone.ts";
import { SAMPLE } from "./support/fixtures.ts";
import { Player } from "./support/player.ts";
import {
  accept,
  agreed,
  barOf,
  connected,
  connectionOf,
  expect,
  host,
  part,
  seat,
  storedOn,
  test,
} from "./support/table.ts";

test("a phone that neither hosts nor joins opens no connection and fetches no live code", async ({ newPhone }) => {
  const [gm, loner] = [await newPhone(), await newPhone()];
  const traffic = [];
  loner.page.on("websocket", (socket) => traffic.push(socket.url()));
  loner.context.on("request", (request) => request.url().includes("/live-") && traffic.push(request.url()));
  await loner.restore(SAMPLE);
  await loner.readyOffline();
  for (const route of ["party", "settings", "more", ""]) await loner.open(route);
  await loner.change("Face fear");
  expect(traffic).toEqual([]);

  const link = loner.network.linkTo(await host(gm));
  await loner.page.goto(link);
  await expect(loner.button(/^Join/)).toContainText(new URL(link).host);
  expect(traffic.filter((url) => url.startsWith("ws"))).toEqual([]);
});

test("nothing secret is on the wire, or on a player's phone", async ({ newPhone }) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  await gm.startCampaign("ZZother");
  await gm.addCharacter("ZZelsewhere");
  const sample = JSON.parse(SAMPLE);
  const campaign = sample.campaigns.find(({ open }) => open);
  const bogey = campaign.sheets.find(({ id }) => id === "bogey");
  const card = Object.fromEntries(
    ["weakness", "notes", "powers", "traits", "fearEffect", "specialty1"].map((field) => [field, `ZZ${field}`]),
  );
  Object.assign(bogey, {
    card,
    monster: { ...bogey.monster, kinds: ["ZZkind"], omens: [{ text: "ZZomen", shown: false }] },
  });
  campaign.sheets.push({ ...bogey, id: "ZZid", name: "ZZoffstage", offstage: true });
  Object.assign(campaign.town, { secretNotes: "ZZsecretNotes", premise: "ZZpremise" });
  for (const [index, entry] of campaign.town.entries.entries()) {
    Object.assign(entry, { notes: "ZZentryNotes", known: !index, title: index ? "ZZtitle" : "Open to all" });
  }
  campaign.log.push({ at: Date.now(), text: "ZZoldNote", sheets: [], note: true });
  await gm.restore(JSON.stringify({ ...sample, format: FORMAT }));
  const link = await host(gm);
  await accept(maya, link, "Maya");

  await gm.writeNote("ZZnewNote");
  await gm.open("town");
  await gm.tap(/^The town’s secrets/);
  await gm.field("Secret notes").fill("ZZtyped");
  await gm.field("Notes that players may see").fill("The mill is closed");
  await gm.page.evaluate(() => Object.assign(location, { hash: "#/sheet/ZZid" }) && true);
  await gm.field("Name").fill("ZZrenamed");
  await gm.open("sheet/bogey");
  await gm.field("Traits").fill("ZZtypedTraits");
  await gm.tap("To the tray");
  await gm.tap(/^ZZspecialty1/);
  await gm.roll(1, 2);
  await gm.tap("Roll in secret");
  await expect(connectionOf(gm)).toContainText("rolling in secret");
  await gm.change("Face fear");
  await gm.tap("Group roll");
  await gm.tap(/^Ask their phones/);
  await expect(maya.dialog).toContainText("The GM asks you");
  await agreed(gm, maya);

  const wire = gm.frames.join();
  const secretRolls = (await storedOn(gm)).log.filter(({ secret }) => secret).map(({ roll }) => roll.id);
  expect(secretRolls).toHaveLength(1);
  for (const shared of ["The mill is closed", "Open to all", bogey.name]) expect(wire).toContain(shared);
  for (const seen of [wire, JSON.stringify(await maya.records())]) {
    // Random ids and clocks hold capital letters too.
    expect(
      seen.match(
        /ZZ(other|else|weak|notes|pow|trait|fear|spec|kind|omen|id\b|off|secr|prem|entry|title|old|new|typed|ren)\w*/g,
      ),
    ).toBeNull();
    expect(seen).not.toContain(secretRolls[0]);
  }
  expect(await gm.backup()).not.toContain(link.slice(-32));
});

test("malformed, oversized and flooding messages are refused, and reach nobody's data", async ({ newPhone, site }) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  const secret = (await seat(gm, maya)).slice(-32);
  await agreed(gm, maya);
  const before = [await storedOn(gm), await storedOn(maya)];
  const cellOf = (value) => {
    const { text, hlc } = newCell(value, hlcAfter([], Date.now(), "stranger"));
    return [text, hlc];
  };
  for (const [refusal, messages] of [
    ["malformed", ["not a message"]],
    ["tooLarge", ["x".repeat(RELAY_LIMITS.messageBytes + 1)]],
    ["tooFast", Array(RELAY_LIMITS.messagesInTenSeconds + 1).fill("ping")],
  ]) {
    const sender = await new BareClient(site.url, { secret }).seated();
    for (const one of messages) sender.socket.send(one);
    expect(await sender.ended).toBe(refusal);
  }
  // These pass the relay, which knows nothing of the games.
  const sender = await new BareClient(site.url, { secret }).sync();
  const nameCell = () => sender.store.getCell("parts", "sheet/maya", "name");
  const firstName = nameCell();
  const cells = { level: cellOf("Immortal"), fear: cellOf(99), name: ["{", cellOf()[1]] };
  const rows = { "sheet/maya": [cells], "../prefs": [{ present: cellOf(true) }] };
  sender.socket.send(message("id", 3, [[{ parts: [rows] }], [{}], 1]));
  // A phone has seen them once it has written the name afresh.
  await expect.poll(() => nameCell() !== firstName && nameCell()).toEqual(expect.stringContaining("Maya"));
  await sender.leave();

  await agreed(gm, maya);
  expect([await storedOn(gm), await storedOn(maya)]).toEqual(before);
  await maya.change("Face fear");
  expect((await agreed(gm, maya)).rolls).toHaveLength(1);
});

test("a phone on another format is told who must update, and writes nothing", async ({ newPhone, site }) => {
  const phone = await newPhone();
  for (const [format, words] of [
    [FORMAT + 1, "Update the app on this phone."],
    [FORMAT - 1, "The GM must update the app"],
  ]) {
    const secret = String(format).repeat(32);
    const gm = await new BareClient(site.url, { secret, format }).sync();
    await phone.page.goto(`${phone.url}#/table/join/${phone.url.replace("http://", "ws/")}${secret}`);
    await phone.tap(/^Join/);
    await expect(phone.main.getByRole("alert")).toContainText(words);
    expect([phone.frames, gm.store.getTables()]).toEqual([[], {}]);
    expect(Object.keys(await phone.records()).sort()).toEqual(["format", "prefs"]);
    await gm.leave();
  }
});

test("a phone that is already seated is told too, when its table comes back on a newer format", async ({
  newPhone,
  site,
}) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  const secret = (await seat(gm, maya)).slice(-32);
  await part(gm, maya);
  await site.stop();
  await site.restart();
  const updated = await new BareClient(site.url, { secret, format: FORMAT + 1 }).sync();
  await maya.change("Face fear");
  maya.network.mend();
  await expect(connectionOf(maya)).toHaveText("Not connected: update this phone", { timeout: 30_000 });
  await updated.ping();
  expect(updated.store.getTables()).toEqual({});
  await updated.leave();
});

test("a cut-short invite says so", async ({ newPhone }) => {
  const phone = await (await newPhone()).open(`table/join/wss/relay.test/${"a".repeat(20)}`);
  await expect(phone.main.getByRole("alert")).toContainText("cut short or damaged");
});

test("a static host says what is needed, and can host through a relay typed in Settings", async ({ join, context }) => {
  const still = await serve();
  const gm = await (await join(context, still.url)).open("party");
  await gm.tap(/^Host/);
  await expect(gm.main.getByRole("alert")).toContainText("A live table needs a relay, and none answers at 127.0.0.1");
  await expect(barOf(gm)).toHaveCount(0);
  await still.stop();

  const withRelay = await serve("dist", { port: Number(new URL(still.url).port), relay: {} });
  await gm.open("settings");
  await gm.field("Relay to host through").fill(` ${new URL(still.url).origin}/elsewhere/index.html#/party `);
  expect(await host(gm)).toMatch(/#\/table\/join\/ws\/127\.0\.0\.1:\d+\/elsewhere\/[0-9a-f]{32}$/);
  await expect(gm.main.getByRole("alert")).toContainText("This link works only on this computer.");
  await withRelay.stop();
});

test("an invite made at 127.0.0.1 names the address that phones can reach", async ({ join, context }) => {
  const laptop = await serve("dist", { folder: "/", relay: { reachableAt: "http://laptop.test:4173/" } });
  const gm = await join(context, laptop.url);
  await host(gm);
  await expect(gm.field("Invite link")).toHaveValue(
    /^http:\/\/laptop\.test:4173\/#\/table\/join\/ws\/laptop\.test:4173\/\w{32}$/,
  );
  await expect(gm.main.getByRole("alert")).toHaveCount(0);
  await laptop.stop();
});

test.describe("under the header that format 1's manual gave", () => {
  test.use({ serviceWorkers: "block" });

  test("everything else runs, and Host names the cause", async ({ page, site }) => {
    const policy =
      "default-src 'self'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
    await page.route(site.url, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
    });
    const gm = await new Player(page, site.url).open();
    await gm.addCharacter("Maya");
    await gm.open("settings");
    await gm.field("Relay to host through").fill(site.url.replace("http://127.0.0.1", "https://localhost"));
    await gm.open("party");
    await expect(gm.button(/^Host/)).toContainText("through localhost");
    await gm.tap(/^Host/);
    await expect(gm.main.getByRole("alert")).toContainText("Content-Security-Policy header blocks the live table");
  });
});

test("next week, with no network at first, each phone plays on and then rejoins by itself", async ({ newPhone }) => {
  const [gm, maya] = [await newPhone(), await newPhone()];
  await seat(gm, maya);
  await expect.poll(async () => (await maya.precached()).filter((file) => file.startsWith("live-"))).toHaveLength(2);
  await part(maya);
  await maya.page.reload();
  await expect(connectionOf(maya)).toHaveText(/^Not connected/);
  await maya.change("Face fear");
  maya.network.mend();
  expect((await agreed(gm, maya)).rolls).toHaveLength(1);

  await gm.open("table");
  await gm.tap(/^Stop hosting/);
  await expect(connectionOf(maya)).toContainText("the table is closed");
  await expect(barOf(gm)).toHaveCount(0);
  await gm.tab("Party");
  await gm.change("Add fear: Maya");
  await accept(maya, await host(gm));
  await connected(maya);
  await agreed(gm, maya);
});

for (const [how, route, taps] of [
  ["Deleting", "campaigns", ["Delete this campaign"]],
  ["Erasing", "settings", ["Erase everything", "Yes, erase it all"]],
]) {
  test(`${how} a hosted campaign closes its table`, async ({ newPhone }) => {
    const [gm, maya] = [await newPhone(), await newPhone()];
    await seat(gm, maya);
    await gm.open(route);
    for (const name of taps) await gm.tap(name);
    await expect(connectionOf(maya)).toContainText("the table is closed");
  });
}
