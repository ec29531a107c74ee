import { NEWER_FORMAT } from "../../support/formats.ts";
import { move, newGame, throwDice } from "./county.ts";

/** Every screen and dialog, as a route and the taps that lead on from it. Needs the sample campaign. */
export const TOUR = [
  ["", []],
  ["", ["Levels and hits", "Take a hit", /^Bike/]],
  ["", ["Spend or give back Focus"]],
  ["", [/^Modifier/]],
  ["", ["Everyone", "New character", "Adult", "Ready-made"]],
  ["", ["Attack"]],
  ["", ["Jot a note"]],
  ["", ["Group roll", "Run", /^Test Run/]],
  ["", ["Why these odds?"]],
  ["", [/^Next turn/, /^Roll for/, "Amend"]],
  ["party", ["Scare or calm"]],
  ["party", ["Someone joins", "Add a monster"]],
  ["sheet/maya", ["Hand over"]],
  ["sheet/bogey", ["Change color and emblem"]],
  ["sheet/bogey", ["Add a power"]],
  ["sheet/nobody", []],
  ["monsters", [/^The Long Walker/]],
  ["town", [/^The town’s secrets/, "Add a townsperson", "Edit Forested", "Pick another"]],
  ["town", ["Share"]],
  ["murky", ["Help, record and options", "Earlier nights"]],
  ["murky/record", []],
  ["murky/story", []],
  ["more", []],
  ["log", ["Write a note"]],
  ["log", ["Story only", "Previously…"]],
  ["rules/fights", []],
  ["rules/towns", []],
  ["rules/hurt", []],
  ["dice", ["d20", "Keep highest or lowest"]],
  ["fairness", []],
  ["campaigns", []],
  ["receive", ["Scan a QR code"]],
  ["settings", ["Erase everything"]],
  ["nowhere", []],
];

/** Calls `look` at each stop, and then at those that take some setting up. */
export async function tour(player, backup, look) {
  const stop = async (name) => {
    await player.settled();
    await look(name);
  };
  for (const route of ["", "party", "town", "murky", "murky/record", "log", "fairness"]) {
    await player.open(route);
    await stop(`empty ${route}`);
  }
  await player.chooseBackup(backup);
  await player.dialog.waitFor();
  await stop("restore");
  await player.tap(/^Restore/);
  await player.dialog.waitFor({ state: "detached" });
  for (const [route, taps] of TOUR) {
    await player.open("more");
    await player.open(route);
    await stop(route);
    for (const name of taps) {
      await player.tap(name);
      await stop(`${route} ${name}`);
    }
  }
  await player.open("sheet/maya");
  await player.tap("Hand over");
  await player.page.goto(await player.dialog.getByRole("textbox").inputValue());
  await player.button("Update mine").waitFor();
  await stop("received");
  await player.open("murky");
  await newGame(player, [6, 6, 6, 1]);
  await move(player, "Search", [5, 1]);
  await stop("choice");
  await player.tap("Crenshaw’s Place");
  await stop("place");
  await player.tap("Close");
  await move(player, /^Camp/, [6]);
  await throwDice(player, 6, 1);
  await stop("conflict");
  await throwDice(player, 5);
  await move(player, "Search", [3, 1, 6]);
  await player.page.locator(".plot").waitFor();
  await stop("ending");
  await player.tap(/^Tonight/);
  await player.button("Search").waitFor({ timeout: 60_000 });
  await stop("tonight");
  await player.setting("Use my own dice");
  await player.open("murky");
  await player.change("New game");
  await stop("own die");
  await player.open();
  await player.tap("Face fear");
  await stop("keypad");
  await player.tap("Close");
  await player.records({ format: NEWER_FORMAT });
  await player.change("Add fear");
  await stop("notice");
}
