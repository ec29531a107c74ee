import { expect, SAMPLE, test } from "./support/fixtures.ts";

/** The controls and figures in view that the message lies over. */
function covered(message) {
  const box = message.getBoundingClientRect();
  const scope = message.closest("dialog") ?? document.body;
  return [...scope.querySelectorAll("button, a, input, textarea, select, summary, .win-chance")].flatMap((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    // What has scrolled up out of its pane is not under the header, but out of view.
    const paneTop = control.closest(".contents, .dialog-body")?.getBoundingClientRect().top ?? top;
    const overlaps = left < box.right && right > box.left && Math.max(top, paneTop) < box.bottom && bottom > box.top;
    return overlaps ? control.outerHTML.slice(0, 100) : [];
  });
}

const placesOfControls = ({ page }) =>
  page.locator("main header button, .contents").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));

async function expectClear({ page }, words, where) {
  const message = page.locator(".toast p");
  await expect(message, where).toHaveText([words]);
  await expect(message, where).toBeInViewport({ ratio: 1 });
  expect(await message.evaluate(covered), where).toEqual([]);
}

for (const width of [320, 390]) {
  test(`at ${width} px a message covers no control, on a screen or in a dialog`, async ({ player }) => {
    const { page } = player;
    await page.setViewportSize({ width, height: 640 });
    await player.readyOffline();
    await player.restore(SAMPLE);
    await player.open("party");
    const before = await placesOfControls(player);
    await player.change("Add fear: Dev");
    await player.tap(/^Undo/);
    await expectClear(player, /^Undone/, "party");
    expect(await placesOfControls(player)).toEqual(before);

    const elsewhere = ["more", "rules", "settings", "receive", "fairness", "murky", "murky/record", "nowhere"];
    for (const route of ["sheet/maya", "monsters", "town", "log", "campaigns", ...elsewhere]) {
      await player.open("party");
      await player.change(/^Redo/);
      await player.change(/^Undo/);
      await player.open(route);
      await expectClear(player, /^Undone/, route);
      await expect(player.main.getByRole("heading", { level: 1 })).toHaveCount(1);
    }

    await player.open("party");
    await player.change(/^Redo/);
    await player.tap("Scare or calm");
    await expect(player.dialog.locator(".toast p")).toBeVisible();
    await expectClear(player, /^Redone/, "dialog");
    await player.tap("Close");
    await expect(player.main.locator(".toast p")).toBeVisible();
  });
}

test("a message that comes with a new screen is put into a live region that is already there", async ({ player }) => {
  const { page } = player;
  await player.restore(SAMPLE);
  await player.open("sheet/dev");
  await page.evaluate(() => {
    globalThis.announced = [];
    new MutationObserver((changes) => {
      const arrivals = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      for (const { target } of changes) {
        const isSettled = target.ariaLive && target.isConnected && !arrivals.some((node) => node.contains(target));
        if (isSettled) announced.push(`${document.querySelector("h1").textContent}: ${target.textContent}`);
      }
    }).observe(document.body, { subtree: true, childList: true });
  });
  await player.tap("Delete Dev");
  await expect
    .poll(() => page.evaluate(() => announced))
    .toContain("Harlow’s Bend: Dev is deleted. Undo brings them back.");
});
