import { seeded } from "../support/seeded.ts";
import { expect, SAMPLE, test } from "./support/fixtures.ts";

const linkShown = (player) => player.dialog.getByRole("textbox", { name: "Link" }).inputValue();

async function paste(player, text) {
  await player.open("receive");
  await player.page.getByLabel(/^Paste the link/).fill(text);
  await player.tap("Preview");
}

test("a character goes by link, then as an update or a copy", async ({ player, friend }) => {
  await player.restore(SAMPLE);
  await player.open("sheet/maya");
  await player.tap("Hand over");
  await expect(player.dialog.getByRole("img", { name: /^QR code/ })).toBeVisible();
  await expect(player.dialog).toContainText("They get a copy");
  const link = await linkShown(player);

  await friend.page.goto(link);
  await expect(friend.dialog).toContainText(/Maya.*Hurt, Fear 1.*Sneaking.*真矢/s);
  expect(JSON.stringify(await friend.records())).not.toContain("Maya");
  await expect(friend.dialog).toContainText("“Natural criticals” is on for the sender, and off here");
  await friend.tap(/^Add to/);
  await friend.change("Take damage: Maya");

  const message = `here she is\n${link.replace(/.{60}/g, "$&\n")} have fun!`;
  await paste(friend, message);
  await expect(friend.dialog).toContainText("Yours is newer");
  await expect(friend.button("Mine Injured")).toHaveAttribute("aria-pressed", "true");
  await friend.tap("Theirs Hurt");
  await friend.tap("Update mine");
  await expect(friend.main.getByRole("listitem")).toHaveText([/^Maya.*Hurt/]);
  await paste(friend, message);
  await friend.tap("Add a copy");
  await expect(friend.main.getByRole("listitem")).toHaveText([/^Maya child/, /^Maya 2/]);
  await paste(friend, link.slice(0, -30));
  await expect(friend.main.getByRole("alert")).toContainText("cut short");
});

test("a monster too big for a QR code goes as a file", async ({ player, friend }) => {
  const upTo = seeded(1);
  const notes = Array.from({ length: 3000 }, () => String.fromCodePoint(0x4e00 + upTo(5000))).join("");
  await player.restore(SAMPLE);
  await player.open("sheet/bogey");
  await player.tap(/^Omens, weakness/);
  await player.page.getByRole("textbox", { name: "Notes" }).fill(notes);
  await expect(player.button(/^Undo: Edited/)).toBeVisible();
  await player.tap("Hand over");
  await expect(player.dialog).toContainText("too big for a QR code. Send the link or a file");
  await friend.chooseBackup(await player.download("As a file"));
  await friend.tap(/^Add to/);
  await expect(friend.page.getByRole("meter", { name: "Health: Bogeyman" })).toHaveAttribute("aria-valuetext", "Torn");
  await friend.open("sheet/bogey");
  await friend.tap(/^Omens, weakness/);
  await expect(friend.page.getByRole("textbox", { name: "Notes" })).toHaveValue(notes);
});

test("a town's link carries no secrets", async ({ player, friend }) => {
  await player.restore(SAMPLE);
  await player.open("town");
  for (const name of ["Share", "Link or QR code"]) await player.tap(name);
  await friend.page.goto(await linkShown(player));
  await friend.tap("Add this town");
  await expect(friend.main).toContainText("Forested");
  expect(await friend.backup()).not.toMatch(/Demon|night shift/);
});

test("markup in every field stays text on every screen", async ({ player }) => {
  const markup = '<img src=x id=bad><i id=bad>"';
  const free = /"(name|text|notes|secretNotes|gender|age|job|specialty\d?|budget|traits|gear|powers|Injured)":"/g;
  await player.restore(SAMPLE.replace(free, (start) => start + JSON.stringify(markup).slice(1, -1)));
  for (const route of ["", "party", "sheet/maya", "town", "log", "campaigns", "more"]) {
    await player.open(route);
    await expect(player.main).toContainText(route === "sheet/maya" ? `Delete ${markup}` : markup);
    await expect(player.page.locator("#bad")).toHaveCount(0);
  }
  await player.open("sheet/maya");
  await player.tap("Hand over");
  await player.page.goto(await linkShown(player));
  await expect(player.dialog).toContainText(`${markup}Sneaking`);
  await expect(player.page.locator("#bad")).toHaveCount(0);
});

async function linkTo(player, route, ...taps) {
  await player.open(route);
  for (const [name, role] of taps) await player.tap(name, role);
  const link = await linkShown(player);
  await player.open("more");
  return link;
}

const linkToMaya = (player) => linkTo(player, "sheet/maya", ["Hand over"]);

test("a character comes back to her own campaign, under her own name, with both sides' words", async ({
  player,
  friend,
}) => {
  await player.restore(SAMPLE);
  await friend.addCharacter("Maya");
  await paste(friend, await linkToMaya(player));
  await friend.tap(/^Add to/);
  await expect(friend.message).toContainText("the new one is Maya 2");
  await player.open("sheet/maya");
  await player.field("Gear").fill("A crowbar");
  await player.field("Budget").fill("Two dollars");
  await player.startCampaign("Elsewhere");
  await friend.open("sheet/maya");
  await friend.field("Gear").fill("A lantern");
  await friend.settled();

  await paste(player, await linkToMaya(friend));
  await expect(player.dialog).toContainText(/You already have Maya, in Harlow’s Bend.*Theirs is newer/);
  await player.tap("Update mine");
  await expect(player.main.getByRole("heading", { level: 1 })).toHaveText("Harlow’s Bend");
  await player.open("sheet/maya");
  await expect(player.field("Name")).toHaveValue("Maya");
  await expect(player.field("Gear")).toHaveValue("A crowbar\n\nA lantern");
  await expect(player.field("Budget")).toHaveValue("Paper route");
  expect(await player.backup()).toContain("Two dollars");
});

test("a town's copy erases neither the receiver's notes nor the GM's secrets", async ({ player, friend }) => {
  const linkToTown = (phone) => linkTo(phone, "town", ["Share"], ["Link or QR code"]);
  const notes = (phone) => phone.field("Notes that players may see");
  await player.restore(SAMPLE);
  await friend.open("town");
  await friend.change("Roll a town");
  await notes(friend).fill("Trust nobody");
  await paste(friend, await linkToTown(player));
  await friend.tap(/^Replace/);
  await expect(notes(friend)).toHaveValue("Trust nobody\n\nThe mill shut in ’79.");

  await paste(player, await linkToTown(friend));
  await expect(player.dialog).not.toContainText(/night shift|Demon/);
  await player.tap("Update mine");
  await expect(player.page).toHaveURL(/#\/town$/);
  await expect(notes(player)).toHaveValue(/Trust nobody.*mill shut/s);
  expect(JSON.parse(await player.backup()).campaigns.find(({ open }) => open).town).toMatchObject({
    secretNotes: "The night shift never went home.",
    entries: expect.arrayContaining([expect.objectContaining({ name: "The Demon" })]),
  });
});
