import { setTimeout as pause } from "node:timers/promises";
import { median } from "./phone.ts";

const link = (name) => ["link", name];
const button = (name) => ["button", name];

/** What is timed, the route that it starts from, what is tapped, and what shows that it is done. */
const TAPS = [
  ["Tray: open", "more", link("Tray"), ".felt"],
  ["Tray: choose a Focus die", "", button(/^(Fight|Think|Run): 0 of/)],
  ["Tray: add Fear", "", button("Add fear"), ".afraid"],
  ["Tray: undo", "", button(/^Undo/)],
  ["Tray: switch character", "", button(/^(Maya|Dev|Neighbour [12])$/)],
  ["Tray: health levels", "", button("Levels and hits"), "dialog"],
  ["Tray: attack", "", button("Attack"), "dialog"],
  ["Tray: group roll", "", button("Group roll"), "dialog"],
  ["Tray: jot a note", "", button("Jot a note"), "dialog"],
  ["Party: open", "more", link("Party"), ".member"],
  ["Party: take damage", "party", button(/^Take damage/)],
  ["Party: heal", "party", button(/^Heal/)],
  ["Party: start a fight", "party", button(/^(Start a fight|Someone joins)$/), "dialog"],
  ["Card: open", "party", link(/child/), ".index-card"],
  ["Monsters: open", "party", link(/Add a monster/), ".beast"],
  ["Town: roll", "town", button("Roll a town"), ".town-sign"],
  ["Town: open", "more", link("Town"), ".town-sign"],
  ["Town: reveal a secret", "town", button(/^The town’s secrets/)],
  ["Murky: new game", "murky", button("New game"), ".investigator"],
  ["Murky: open", "more", link("Murky"), ".feed"],
  ["Murky: search", "murky", button("Search")],
  ["Past games: open", "murky", ["link", "Past games", "Help, record and options"], ".poster"],
  ["More: open", "", link("More"), ".menu"],
  ["Log: open", "more", link(/^Log/), ".entries"],
  ["Log: write a note", "log", button("Write a note"), "dialog"],
  ["Log: story only", "log", button("Story only"), ".entries, .empty"],
  ["Log: previously", "log", button("Previously…"), "dialog"],
  ["Rules: open", "more", link(/^Rules/), "table"],
  ["Rules: unfold a topic", "rules", ["heading", "Fights"]],
  ["Loose dice: open", "more", link(/^Loose/), ".kinds"],
  ["Loose dice: roll", "dice", ["button", /^Roll \d+d20(?!.*again)/, "d20"], ".verdict"],
  ["Fairness: open", "more", link(/^Are the dice/), ".histogram"],
  ["Campaigns: open", "more", link(/^Campaigns/), ".switch"],
  ["Receive: open", "more", link(/^Receive/), "textarea"],
  ["Settings: open", "more", link(/^Settings/), ".switch"],
];

/** The median, with the slowest in brackets. */
const summary = (times) => `${Math.round(median(times))} (${Math.round(Math.max(...times))})`;

export async function timeScreens(phone, rounds) {
  const { page, player } = phone;
  const samples = Object.fromEntries(TAPS.map(([name]) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, route, [role, label, first], selector] of TAPS) {
      if ((await page.evaluate("location.hash")) === `#/${route}` && route) await player.open("more");
      await player.open(route);
      if (first) await player.tap(first);
      const target = ((await player.dialog.count()) ? player.dialog : page)
        .getByRole(role, { name: label, exact: true, ...(role === "button" && { pressed: false }) })
        .first();
      samples[name].push(
        await phone.timeTap(target, selector).catch((cause) => Promise.reject(new Error(name, { cause }))),
      );
      await page.keyboard.press("Escape");
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, summary(times)]));
}

/** Times a turn in the fight that is on, or in a new one, and then ends it so that the tray only rolls. */
export async function timeFight(phone, rounds) {
  const { page, player } = phone;
  await player.open("party");
  if (await player.button("Start a fight").count()) {
    await player.tap("Start a fight");
    for (const place of [0, 1, 2]) await player.dialog.getByRole("checkbox").nth(place).check();
    await player.change(/^Roll initiative/);
  }
  await player.open();
  const [rolls, steps] = [[], []];
  for (let round = 0; round < rounds; round++) {
    await player.change("Pass the turn");
    if (!(await player.button(/^Roll for/).count())) continue;
    rolls.push(await phone.timeTap(player.button(/^Roll for/), ".follow-ups"));
    steps.push(await phone.timeTap(page.locator(".after-roll"), ".turn-prompt"));
    await player.change(/^Undo/);
    if (await player.button("Dismiss the hit").count()) await player.change("Dismiss the hit");
  }
  if (!rolls.length) throw new Error("No fighter could roll");
  await player.open("party");
  await player.change("End the fight");
  return { "Fight: roll": summary(rolls), "Fight: apply and next": summary(steps) };
}

export async function timeTumble(phone, rounds) {
  const { page, player } = phone;
  await player.open();
  await player.tap("Everyone");
  await player.tap(/^Guest/);
  await player.settled();
  for (let fear = Number(await player.fear.getAttribute("aria-valuenow")); fear < 6; fear++)
    await player.change("Add fear");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const samples = [];
  for (let round = 0; round < rounds; round++) {
    for (let die = 0; die < 4; die++) await player.tap(/^Run/);
    samples.push(await phone.timeTap(player.button(/^Roll for/), undefined, "timeTumble()"));
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  return {
    "Tap to verdict, twelve dice tumbling": median(samples.map(({ verdict }) => verdict)),
    "Frames a second in that tumble": median(samples.map(({ fps }) => fps)),
  };
}

export async function scriptWhileIdle({ devtools }) {
  await devtools.send("Performance.enable");
  const spent = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await pause(5000);
  const before = await spent();
  await pause(3000);
  return ((await spent()) - before) * 1000;
}

export const rollMany = ({ page }, count) =>
  page.evaluate(`(async () => {
    for (let roll = 0; roll < ${count}; roll++) {
      const shown = whenShown(() => true);
      document.body.click();
      document.querySelector("button.big").click();
      await shown;
    }
  })()`);
