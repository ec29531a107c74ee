import { expect, SAMPLE, test } from "./support/fixtures.ts";

const dialogs = (player) => player.page.locator("dialog[open]");

/** Waits until the browser's own history, up to the page shown, holds just these routes of the app. */
async function expectHistory({ page }, ...routes) {
  const devtools = await page.context().newCDPSession(page);
  const read = async () => {
    const { entries, currentIndex } = await devtools.send("Page.getNavigationHistory");
    return entries.slice(1, currentIndex + 1).map(({ url }) => url.split("#/")[1]);
  };
  await expect.poll(read).toEqual(routes);
  await devtools.detach();
}

async function backTo(player, title) {
  await player.page.goBack();
  await expect(player.page).toHaveTitle(title ? `${title} · Porchlight` : "Porchlight");
}

async function backLeaves(player) {
  await expectHistory(player, "");
  await expect(player.button("Face fear")).toBeVisible();
  await player.page.goBack();
  await expect(player.page).toHaveURL("about:blank");
}

async function openThreeDialogs(player) {
  for (const name of ["Levels and hits", "Take a hit", /^Bike/]) await player.tap(name);
  await expect(dialogs(player)).toHaveCount(3);
}

test("after three trips to Party, one Back leaves", async ({ player }) => {
  for (let trip = 0; trip < 3; trip++) for (const tab of ["Party", "Tray"]) await player.tab(tab);
  await backLeaves(player);
});

test("from any tab, however it was reached, one Back is the tray", async ({ player }) => {
  for (const tab of ["Party", "Town", "Murky", "More"]) await player.tab(tab);
  await player.tap(/^Settings/, "link");
  await player.tab("Party");
  await expectHistory(player, "", "party");
  await backTo(player, "");
  await backLeaves(player);
});

test("Back retraces the screens that led here, by the button or the browser, through a reload", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.tab("Party");
  await player.tap("Levels and hits: Maya");
  await player.dialog.getByRole("link").click();
  await expectHistory(player, "", "party", "rules/hurt");
  await player.page.reload();
  await player.tap("Back");
  await player.main.locator('a[href="#/sheet/maya"]').click();
  await expectHistory(player, "", "party", "sheet/maya");
  await player.page.reload();
  await backTo(player, "Harlow’s Bend");
  await backTo(player, "");
  await backLeaves(player);
});

test("a screen opened from the tray goes back to the tray, not to its tab", async ({ player }) => {
  await player.tap("Loose dice", "link");
  await player.tap("Back");
  await backLeaves(player);
});

test("a screen opened directly has its tab and the tray behind it", async ({ context, join }) => {
  const player = await (await join(context)).open("settings");
  await player.page.reload();
  await expectHistory(player, "", "more", "settings");
  await backTo(player, "More");
  await backTo(player, "");
  await backLeaves(player);
});

test("typed addresses pile up no more than taps do", async ({ player }) => {
  for (let lap = 0; lap < 5; lap++) {
    for (const route of ["party", "party", "", "town", "log", "rules", "log", "more", "settings"]) {
      await player.open(route);
    }
  }
  await expectHistory(player, "", "more", "settings");
  await player.open();
  await backLeaves(player);
});

test("a screen that has done its job is not gone back to", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open("sheet/maya");
  await player.tap("Delete Maya");
  await expectHistory(player, "", "party");
  await player.open("campaigns");
  await player.page.getByLabel("New campaign’s name").fill("Elsewhere");
  await player.tap("Start the campaign");
  await expectHistory(player, "", "party");
  await player.open("settings");
  for (const name of ["Erase everything", "Yes, erase it all"]) await player.tap(name);
  await backLeaves(player);
});

test("Back closes dialogs one at a time, and Forward brings none back", async ({ player }) => {
  await openThreeDialogs(player);
  for (const left of [2, 1, 0]) {
    await player.page.goBack();
    await expect(dialogs(player)).toHaveCount(left);
  }
  await player.page.goForward();
  await backLeaves(player);
});

test("Back from a dialog stays on its screen, with what was typed there", async ({ player }) => {
  await player.open("receive");
  await player.page.getByLabel(/^Paste the link/).fill("half a link");
  await player.tap("Scan a QR code");
  await expect(dialogs(player)).toHaveCount(1);
  await player.page.goBack();
  await expect(dialogs(player)).toHaveCount(0);
  await expect(player.page.getByLabel(/^Paste the link/)).toHaveValue("half a link");
});

test("a dialog closed in any other way leaves nothing to go back through", async ({ player }) => {
  await openThreeDialogs(player);
  // The same close request as Android's back gesture.
  await player.page.keyboard.press("Escape");
  await expectHistory(player, "", "", "");
  await player.tap("Close");
  await expectHistory(player, "", "");
  await player.page.touchscreen.tap(5, 5);
  await expectHistory(player, "");
  await openThreeDialogs(player);
  await player.dialog.locator(".primary").click();
  await expectHistory(player, "");
  await openThreeDialogs(player);
  await player.page.reload();
  await backLeaves(player);
});

test("a drag across a dialog's edge leaves it open, and a tap outside closes it", async ({ player }) => {
  const { mouse } = player.page;
  await player.tap("Levels and hits");
  const title = await player.dialog.getByRole("heading").boundingBox();
  const [inside, outside] = [
    [title.x + 20, title.y + 10],
    [5, 5],
  ];
  for (const [from, to] of [
    [outside, inside],
    [inside, outside],
  ]) {
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 3 });
    await mouse.up();
    await player.settled();
    await expect(dialogs(player)).toHaveCount(1);
  }
  await mouse.click(...outside);
  await expect(dialogs(player)).toHaveCount(0);
});
