import { expect, SAMPLE, test } from "./support/fixtures.ts";

const stored = async (player, part) => Object.entries(await player.records()).find(([key]) => key.endsWith(part))[1];

test("Undo says what it took, Redo survives a reload, and the log keeps undone words after that", async ({
  player,
}) => {
  await player.restore(SAMPLE);
  await player.open("sheet/dev");
  await player.field("Notes").fill("Keeps a toad");
  await player.open();
  await player.tap("Maya");
  await player.roll();
  await player.change(/^Undo/);
  await expect(player.message).toHaveText("Undone: Maya rolled");
  await player.change(/^Undo/);
  await expect(player.message).toHaveText("Undone: Edited Dev’s notes");
  await player.page.reload();
  await player.open("sheet/dev");
  await player.change("Redo: Edited Dev’s notes");
  await expect(player.field("Notes")).toHaveValue("Keeps a toad");

  await player.change(/^Undo/);
  await player.change("Less Run");
  await expect(player.button("Redo")).toBeDisabled();
  await player.open("log");
  await player.page.getByText("The words Undo took").click();
  await expect(player.main).toContainText("Dev: NotesKeeps a toad");
  expect(await player.download(/^Export (?!Oct)/)).not.toContain("toad");
});

test("the solo game has Redo too", async ({ player }) => {
  await player.open("murky");
  await player.change("New game", [6, 6, 6, 5]);
  await player.change("Search", [5, 1]);
  await player.change(/^Undo/);
  await player.change(/^Redo/);
  await expect(player.button(/^Camp/)).toBeVisible();
  await expect(player.main).toContainText("used Undo");
});

test("a name backspaced to nothing stays whole", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open("sheet/maya");
  await player.field("Name").press("End");
  for (let letter = 0; letter < 4; letter++) await player.field("Name").press("Backspace");
  await expect(player.main.getByRole("alert")).toContainText("A name is needed");
  await player.field("Name").blur();
  await expect(player.field("Name")).toHaveValue("Maya");
  expect((await stored(player, "sheet/maya")).name).toBe("Maya");
});

test("text over a limit leaves the old value stored, and waits as a draft until fixed or dropped", async ({
  player,
}) => {
  await player.restore(SAMPLE);
  await player.open("sheet/ott");
  const [job, notes] = [`Sheriff${", and more".repeat(7)}!`, "👻".repeat(20_500)];
  await player.field("Job").press("End");
  await player.field("Job").pressSequentially(job.slice(7));
  await player.field("Notes").fill(notes);
  await expect.poll(async () => (await stored(player, "ogsuzb2h688v/drafts"))["sheet/ott/notes"]).toBe(notes);
  await player.page.reload();
  await expect(player.field("Job")).toHaveValue(job);
  await expect(player.field("Notes")).toHaveValue(notes);
  await expect(player.field("Notes")).toHaveAccessibleDescription(/this is 500 over\. This is not saved/);
  expect((await stored(player, "sheet/ott")).card.job).toBe("Sheriff");

  await player.tap("Drop this draft: Job");
  await expect(player.field("Job")).toHaveValue("Sheriff");
  await player.field("Notes").fill("👻".repeat(20_000));
  await expect.poll(async () => (await stored(player, "sheet/ott")).card.notes).toBe("👻".repeat(20_000));
  await expect.poll(() => stored(player, "ogsuzb2h688v/drafts")).toEqual({ note: "The sheriff" });
});

test("a half-made character outlasts a tap outside, a reload and Ready-made", async ({ player }) => {
  await player.tap("New character");
  await player.field("Name").fill("Ott");
  for (const name of ["Adult", "Less Think", "Less Think", "More Fight", "More Fight"]) await player.tap(name);
  await player.page.mouse.click(200, 5);
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await player.settled();
  await player.page.reload();
  for (const name of ["New character", "Ready-made", "Add character"]) await player.tap(name);
  await expect(player.button(/^Roll for Ott/)).toBeVisible();
  await expect(player.button("Fight: 0 of 4 chosen")).toBeVisible();
  await player.tap("New character");
  await expect(player.field("Name")).toHaveValue("");
});

test("rolling keeps what the GM typed or picked in a town", async ({ player }) => {
  await player.open("town");
  await player.change("Roll a town");
  await player.field("Welcome to").fill("Nowhere Much");
  await player.tap(/^The town’s secrets/);
  await player.tap("Add to Safe Place");
  await player.field("Or one of your own").fill("Gran’s porch");
  await player.change("Roll one");
  await player.tap("Add to Safe Place");
  await player.change("Use my own");
  await player.change("Roll a town");
  await expect(player.message).toContainText("Kept: your name, chosen entries");
  await expect(player.field("Welcome to")).toHaveValue("Nowhere Much");
  await player.change("Reroll Gran’s porch");
  await player.open("log");
  await player.page.getByText("The words it replaced").click();
  await expect(player.main).toContainText("Gran’s porch");
});

test("a note's draft stays with its campaign, through another tab's switch and an import", async ({
  player,
  context,
  join,
}) => {
  await player.addCharacter("June");
  await player.open("log");
  await player.tap("Write a note");
  await player.field("Note").fill("June saw it first");
  const other = await join(context);
  await other.startCampaign("Elsewhere");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  const draft = async () => {
    await player.open("log");
    await player.tap("Write a note");
    return player.field("Note").inputValue();
  };
  expect(await draft()).toBe("");
  await player.restore(SAMPLE);
  expect(await draft()).toBe("The sheriff");
  await player.open("campaigns");
  await player.tap(/^Open Our table/);
  await expect(player.page.getByRole("link", { name: /^June/ })).toBeVisible();
  expect(await draft()).toBe("June saw it first");
});

test("notes are edited, deleted and put back, and an undone one is not exported", async ({ player }) => {
  await player.writeNote("The well is dry");
  await player.tap("Edit or delete");
  await player.field("Note").fill("The well is not dry");
  await player.change("Save the note");
  await player.tap("Edit or delete");
  await player.change("Delete the note");
  expect(await player.backup()).not.toContain("The well");
  await player.open("log");
  await player.change("Undo: Deleted a note");
  await player.writeNote("Regretted");
  await player.change("Undo: Added a note");
  const exported = await player.download(/^Export/);
  expect(exported).toContain("The well is not dry");
  expect(exported).not.toContain("Regretted");
  await player.button("Edit or delete").first().click();
  await player.change("Put it back");
  expect(await player.download(/^Export/)).toContain("Note: Regretted");
});
