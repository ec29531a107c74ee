import { expect, SAMPLE, test } from "./support/fixtures.ts";

const DAY = 24 * 3600_000;
const EVENING = new Date(2027, 2, 10, 20).getTime();

test("an evening's export is whole, though the clock went back in between", async ({ player }) => {
  for (const [text, time] of [
    ["First", EVENING],
    ["Astray", EVENING - DAY],
    ["Last", EVENING + 60_000],
  ]) {
    await player.page.clock.setFixedTime(time);
    await player.writeNote(text);
  }
  expect((await player.download(/^Export Mar 10/)).match(/Note: \w+/g)).toEqual(["Note: First", "Note: Last"]);
});

test("an evening keeps its date and times in another time zone", async ({ launch, join }) => {
  const browser = await launch();
  const player = await join(browser);
  const devtools = await browser.newCDPSession(player.page);
  const moveTo = (timezoneId) => devtools.send("Emulation.setTimezoneOverride", { timezoneId });
  await moveTo("America/Los_Angeles");
  await player.page.clock.setFixedTime("2027-03-10T20:00-08:00");
  await player.writeNote("Dusk");
  await player.page.clock.setFixedTime(EVENING + 9 * DAY);
  await moveTo("Asia/Tokyo");
  await player.open("more");
  await player.open("log");
  await expect(player.main.getByRole("heading", { level: 2 })).toHaveText("Mar 10, 2027");
  await expect(player.main.getByRole("listitem")).toHaveText(/^8:00\sPM/);
});

test("a clock before 1970 damages nothing", async ({ context, join }) => {
  await context.addInitScript(() => {
    Date.now = () => Date.UTC(1969, 6, 20, 20);
  });
  const player = await (await join(context)).open();
  await player.addCharacter("Maya");
  await player.open("log");
  await player.page.reload();
  await expect(player.main).toContainText("Added Maya");
  await expect(player.page.getByRole("alert")).toHaveCount(0);
});

test("the filter lists deleted characters, and keeps one whom Undo takes away", async ({ player }) => {
  const filter = player.page.getByLabel("Whose entries");
  await player.restore(SAMPLE);
  await player.open("sheet/dev");
  await player.tap("Delete Dev");
  await player.addCharacter("June");
  await player.open("log");
  await filter.selectOption("Dev");
  await expect(player.main.getByRole("listitem").first()).toContainText("Deleted Dev");
  await filter.selectOption("June");
  await player.change("Undo: Added June");
  await expect(filter.locator(":checked")).toHaveText("June");
  await expect(player.main.getByRole("listitem")).toHaveText([/undone.*Added June/]);
});

test("a Hebrew name leaves the numbers after it in order", async ({ player }) => {
  await player.restore(SAMPLE.replaceAll("Maya", "שרה"));
  await player.open("log");
  const placesOf = (line, ...pieces) =>
    player.page.getByText(line).evaluate((element, wanted) => {
      const text = element.lastChild;
      return wanted.map((piece) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(piece));
        range.setEnd(text, text.data.indexOf(piece) + 1);
        return range.getBoundingClientRect().left;
      });
    }, pieces);
  const places = await placesOf("שרה: 5 + 4 + 4 − 2 = 11", ":", "5", "=", "11");
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

test("the story alone leaves out the bookkeeping, on screen and in its export", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.roll(3, 4);
  await player.roll(6, 6);
  await player.change("Add fear");
  await player.writeNote("The dogs went quiet");
  await player.tap("Story only");
  await expect(player.main.getByRole("listitem")).toHaveText([/The dogs went quiet/, /Critical Success/]);
  const exported = await player.download(/^Export/);
  expect(exported.match(/^- /gm)).toHaveLength(2);
  expect(exported).toContain("Note: The dogs went quiet");
});
