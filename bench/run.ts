import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { seeded } from "../tests/support/seeded.ts";
import { isSentFirst } from "../tools/first-files.ts";
import { heavyBackup } from "./heavy-use.ts";
import { firstVisits, offlineLaunches } from "./launching.ts";
import { timeOwnTaps, timeTable } from "./live.ts";
import { host, newFolder, startPhone } from "./phone.ts";
import { timeRelay } from "./relay.ts";
import { rollMany, scriptWhileIdle, timeFight, timeScreens, timeTumble } from "./screens.ts";
import { timeSolver } from "./solver.ts";

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "21" }, light: { type: "boolean" } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const wants = (part) => !positionals.length || positionals.includes(part);

function print(headings, rows) {
  const cell = (value) => (typeof value === "number" ? value.toFixed(value < 20 ? 1 : 0) : (value ?? ""));
  const lines = [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

const ratio = (time, base) => time && `${(time / base).toFixed(2)}×`;

async function timed(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Visits once, restores the backup if there is one, and takes the server away. */
async function install(folder, backup) {
  const site = await host(folder);
  const profile = newFolder();
  const phone = await startPhone(site.url, profile);
  const { page, player } = phone;
  const figures = {};
  await phone.launch();
  await player.readyOffline();
  const kilobytes = (files) => (files.reduce((total, file) => total + (site.sizes[file] ?? 0), 0) / 1000).toFixed(1);
  const sizes = {
    "Sent before the first roll": kilobytes(Object.keys(site.sizes).filter(isSentFirst)),
    "Whole precache, with the service worker": kilobytes([...(await player.precached()), "sw.js"]),
  };
  if (backup) {
    page.setDefaultTimeout(120_000);
    await player.open("settings");
    figures["Import: preview"] = await timed(async () => {
      await page.getByLabel("Import backup").setInputFiles(backup);
      await player.dialog.waitFor();
    });
    figures["Import: restore"] = await timed(async () => {
      await player.tap(/^Restore/);
      await player.dialog.waitFor({ state: "detached" });
    });
  }
  await phone.close();
  await site.stop();
  return { url: site.url, profile, figures, sizes };
}

async function useEveryScreen(installed) {
  console.error("Timing the solver and every screen…");
  const figures = await timeSolver(installed, 3);
  const phone = await startPhone(installed.url, installed.profile);
  await phone.launch();
  Object.assign(figures, await timeFight(phone, 5));
  await phone.player.open();
  await rollMany(phone, 1);
  Object.assign(
    figures,
    await timeScreens(phone, Math.min(rounds, 5)),
    await timeTumble(phone, rounds),
    installed.figures,
  );
  phone.page.setDefaultTimeout(120_000);
  await phone.player.open("settings");
  figures["Heap after every screen, MB"] = await phone.heap();
  await phone.page.evaluate('timeNext("pointerdown", ".toast p")');
  await phone.player.tap("Export backup");
  figures.Export = await phone.page.evaluate("timing");
  await phone.player.open();
  console.error("Rolling 2,000 times…");
  await phone.slowBy(1);
  await rollMany(phone, 2000);
  figures["Heap after 2,000 more rolls, MB"] = await phone.heap();
  figures["Script run in 3 idle seconds"] = await scriptWhileIdle(phone);
  await phone.close();
  return figures;
}

// New data every run, so that nothing can be tuned to it.
const heavyFile = join(newFolder(), "heavy.json");
writeFileSync(heavyFile, JSON.stringify(heavyBackup(seeded(randomInt(2 ** 31)))));
const installs = {
  floor: await install("bench/floor"),
  empty: await install("dist"),
  ...(!values.light && { heavy: await install("dist", heavyFile) }),
};

console.log(`${cpus().length} × ${cpus()[0].model}; medians of ${rounds} rounds; milliseconds unless named`);
print(
  ["Gzipped, kB", "Floor", "Porchlight"],
  Object.entries(installs.empty.sizes).map(([name, size]) => [name, installs.floor.sizes[name], size]),
);

if (wants("launch")) {
  console.error("Timing launches and rolls…");
  print(
    ["Until it shows", "Floor", "Empty", "Empty ÷ floor", "Heavy", "Heavy ÷ empty"],
    Object.entries({ ...(await firstVisits(rounds)), ...(await offlineLaunches(rounds, installs)) }).map(
      ([name, { floor, empty, heavy }]) => [name, floor, empty, ratio(empty, floor), heavy, ratio(heavy, empty)],
    ),
  );
}

if (wants("screens")) {
  const small = await useEveryScreen(await install("dist", "tests/fixtures/format-1/backup.json"));
  const heavy = await useEveryScreen(installs.heavy);
  print(
    ["Tap to paint", "One evening’s data", "Heavy"],
    Object.keys(heavy).map((name) => [name, small[name], heavy[name]]),
  );
}

if (wants("live")) {
  console.error("Timing a live table…");
  const [small, heavy] = [
    await timeTable(rounds, "tests/fixtures/format-1/backup.json"),
    await timeTable(rounds, heavyFile),
  ];
  print(
    ["At a live table", "One evening’s data", "Heavy"],
    Object.keys(small).map((name) => [name, small[name], heavy[name]]),
  );
  const { alone, joined, hanging } = await timeOwnTaps(rounds);
  print(
    ["Own tap to result", "Alone", "Joined", "Joined ÷ alone", "Relay hanging", "Hanging ÷ alone"],
    [["First after a launch", alone, joined, ratio(joined, alone), hanging, ratio(hanging, alone)]],
  );
}

if (wants("relay")) {
  console.error("Loading the relay…");
  print(["200 tables of six, a change a second at each", "Node relay"], Object.entries(await timeRelay()));
}
