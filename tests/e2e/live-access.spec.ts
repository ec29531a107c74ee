import { CROWDED, cutOff, SIZES, violationsOn } from "./support/access.ts";
import { connected, disconnected, expect, host, test } from "./support/table.ts";

/** Calls `look` with a phone at each of the live table's screens and dialogs. */
async function liveTour(gm, player, look) {
  async function stop(name, phone) {
    await phone.settled();
    await look(name, phone);
  }
  await gm.restore(CROWDED);
  await stop("before hosting", await gm.open("table"));
  await player.page.goto(player.network.linkTo(await host(gm)));
  await stop("hosting", gm);
  await player.button(/^Join/).waitFor();
  await stop("invited", player);
  await player.tap(/^Join/);
  await player.button(/^Play Wolfe/).waitFor();
  await stop("choosing", player);
  await player.tap(/^Play Wolfe/);
  await player.button(/^Roll for Wolfe/).waitFor();
  await gm.tab("Tray");
  await gm.tap("Group roll");
  await gm.tap("Think");
  await stop("asking", gm);
  await gm.tap(/^Ask their phones/);
  await player.dialog.waitFor();
  await stop("asked", player);
  await player.tap(/^test Think .*Wolfe/i);
  await gm.dialog.getByRole("listitem").waitFor();
  await stop("answered", player);
  await stop("answers", gm);
  await gm.tap("Close");
  await stop("the GM's tray", gm);
  await player.tap("Done");
  for (const route of ["", "party", "sheet/dev", "sheet/bogey", "town", "campaigns", "log", "table", "table/screen"]) {
    await stop(`a player's ${route}`, await player.open(route));
    await connected(player);
  }
  player.network.cut();
  await disconnected(player);
  await stop("cut off", await player.open("table"));
}

for (const theme of ["Dark", "Light"]) {
  test(`axe finds nothing at a live table: ${theme}`, async ({ newPhone }) => {
    test.slow();
    const phones = [await newPhone(), await newPhone()];
    for (const phone of phones) await (await phone.open("settings")).tap(theme);
    await liveTour(...phones, async (stop, phone) => expect.soft(await violationsOn(phone), stop).toEqual([]));
  });
}

for (const [name, width, height, textSize] of [...SIZES, ["360×640", 360, 640, "100%"]]) {
  test(`nothing at a live table is cut off at ${name}`, async ({ newPhone }) => {
    const phones = [await newPhone({ viewport: { width, height } }), await newPhone({ viewport: { width, height } })];
    await liveTour(...phones, async (stop, phone) => {
      await phone.page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), textSize);
      await phone.settled();
      expect.soft(await phone.page.evaluate(cutOff), stop).toEqual([]);
      if (textSize !== "100%" || !/tray$|player's $/.test(stop)) return;
      expect.soft(await phone.main.evaluate((main) => main.scrollHeight - main.clientHeight), stop).toBe(0);
    });
  });
}
