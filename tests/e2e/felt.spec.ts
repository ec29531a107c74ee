import { expect, SAMPLE, test } from "./support/fixtures.ts";

test.use({ viewport: { width: 360, height: 640 } });

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const landedDice = ({ page }) => page.locator(".landing").getByRole("img");

async function withSolidDice(player, reducedMotion = "no-preference") {
  await player.page.emulateMedia({ reducedMotion });
  await player.page.locator("[data-solid]").waitFor();
  await player.page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    globalThis.framesDrawn = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      framesDrawn++;
      clearRect.apply(this, box);
    };
  });
}

/** Resolves with the frames drawn so far, once ten pass with nothing drawn. */
const atRest = ({ page }) =>
  page.evaluate(async () => {
    for (
      let [quiet, seen] = [0, framesDrawn];
      quiet < 10;
      [quiet, seen] = [seen === framesDrawn ? quiet + 1 : 0, framesDrawn]
    ) {
      await new Promise(requestAnimationFrame);
    }
    return framesDrawn;
  });

/** The kinds of die whose colors are on the canvas. */
const paint = ({ page }) =>
  page.locator(".landing canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const seen = new Set();
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue, alpha] = data.subarray(at, at + 4);
      if (alpha === 255 && red > 180)
        seen.add(
          green < 60 ? "fear" : green > 170 && blue < 90 ? "focus" : blue > 210 && red - blue > 18 ? "base" : "",
        );
    }
    return ["base", "focus", "fear"].filter((kind) => seen.has(kind));
  });

test("the dice about to be thrown are on the felt, and Focus and Fear add theirs", async ({ player }) => {
  await withSolidDice(player, "reduce");
  await expect(player.main).toContainText("Dice for Small Towns, and all of Murky County");
  expect(await paint(player)).toEqual(["base"]);
  await player.tap(/^Run/);
  expect(await paint(player)).toEqual(["base", "focus"]);
  await player.change("Add fear");
  expect(await paint(player)).toEqual(["base", "focus", "fear"]);
  await expect(landedDice(player)).toHaveCount(0);
});

test("twelve dice tumble, lie apart and clear of everything else, and then nothing is drawn", async ({ player }) => {
  await withSolidDice(player);
  for (let fear = 0; fear < 6; fear++) await player.change("Add fear");
  for (let die = 0; die < 4; die++) await player.tap(/^Run/);
  const before = await atRest(player);
  await player.roll();
  expect((await atRest(player)) - before).toBeGreaterThan(3);
  await expect(player.page.locator(".result")).toHaveCSS("opacity", "1");
  const dice = await boxesOf(landedDice(player));
  const others = await boxesOf(player.page.locator(".felt :is(button, a, .verdict)"));
  expect(dice).toHaveLength(12);
  expect(dice.filter((die, index) => [...dice.slice(0, index), ...others].some((box) => overlap(die, box)))).toEqual(
    [],
  );
});

test("the dice stay in the air, and the verdict unread, until the roll is saved", async ({ player }) => {
  await withSolidDice(player);
  await player.page.evaluate(async () => {
    const opening = indexedDB.open("porchlight");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const block = () => globalThis.isFree || store.get("format").addEventListener("success", block);
    block();
  });
  await player.dice(6, 5);
  await player.tap(/^Roll for/);
  await expect.poll(() => player.page.evaluate(() => framesDrawn)).toBeGreaterThan(70);
  await expect(player.page.locator(".result")).toHaveCSS("opacity", "0");
  await expect(player.result).toBeEmpty();
  await player.page.evaluate(() => Object.assign(globalThis, { isFree: true }) && true);
  await atRest(player);
  await expect(player.result).toContainText("6 + 5 = 11");
  await expect(player.page.locator(".result")).toHaveCSS("opacity", "1");
});

test("the dice can be picked up, and are thrown when let go", async ({ player }) => {
  const { mouse } = player.page;
  const picture = () => player.page.locator(".landing canvas").evaluate((canvas) => canvas.toDataURL());
  await withSolidDice(player);
  const lying = await picture();
  await mouse.move(180, 120);
  await mouse.down();
  await mouse.move(70, 120, { steps: 4 });
  await atRest(player);
  expect(await picture()).not.toBe(lying);
  await expect(player.result).toBeEmpty();
  await mouse.up();
  await expect(landedDice(player)).toHaveCount(2);
});

test("sound and vibration follow the blows of a throw", async ({ player }) => {
  await player.setting("Dice sounds");
  await player.open();
  await withSolidDice(player);
  await player.readyOffline();
  await player.page.evaluate(() => {
    globalThis.felt = { clicks: [] };
    navigator.vibrate = (pattern) => Object.assign(felt, { pattern });
    AudioBufferSourceNode.prototype.start = (seconds) => felt.clicks.push(seconds);
  });
  await player.roll(3, 4);
  await atRest(player);
  const { clicks, pattern } = await player.page.evaluate(() => felt);
  expect(clicks.length).toBeGreaterThan(2);
  expect(pattern).toHaveLength(1 + 2 * clicks.length);
  expect(clicks.at(-1) - clicks[0]).toBeGreaterThan(0.2);
});

test("with reduced motion, the same result twice lies differently, and a reload moves nothing", async ({ player }) => {
  await withSolidDice(player, "reduce");
  await player.roll(3, 4);
  const first = await boxesOf(landedDice(player));
  await player.roll(3, 4);
  const second = await boxesOf(landedDice(player));
  expect(second).not.toEqual(first);
  await player.page.reload();
  await player.page.locator("[data-solid]").waitFor();
  expect(await boxesOf(landedDice(player))).toEqual(second);
});

test("initiative and a Conflict are thrown on the same felt", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open("party");
  await player.change("End the fight");
  await player.tap("Start a fight");
  await player.change(/^Roll initiative/);
  // An amber ring is the color of a Focus die.
  await expect.poll(() => paint(player)).toEqual(expect.arrayContaining(["base", "fear"]));
  await player.open("murky");
  await player.change("New game", [6, 6, 6, 1]);
  await player.change("Search", [6, 6, 6]);
  await expect.poll(() => paint(player)).toEqual(["base"]);
});

test("Fear dims the lamp, and going Down is marked once, but not by Undo", async ({ player }) => {
  const glow = () => player.page.locator("main .glow").evaluate((light) => Number(getComputedStyle(light).opacity));
  await player.addCharacter("Maya");
  await player.change("Add fear");
  await expect.poll(glow).toBeLessThan(0.75);
  for (let blow = 0; blow < 4; blow++) await player.change("Take damage");
  await expect(player.page.getByText("Maya is Down", { exact: true })).toBeVisible();
  await player.change("Heal");
  await player.change(/^Undo/);
  await expect(player.page.locator(".fallen")).toHaveCount(0);
  await player.change("Take damage");
  await expect.poll(glow).toBe(0);
});

/** The letters of a label that are not behind an ellipsis. */
const lettersShown = (button) =>
  button.locator(".distinct > span").evaluateAll((parts) =>
    parts
      .map((part) => {
        const edge = part.getBoundingClientRect().right - (part.scrollWidth > part.clientWidth ? 12 : -1);
        return [...part.textContent]
          .filter((_, place) => {
            const range = new Range();
            range.setStart(part.firstChild, place);
            range.setEnd(part.firstChild, place + 1);
            return range.getBoundingClientRect().right <= edge;
          })
          .join("");
      })
      .join(""),
  );

test("names and specialties that begin alike can be told apart", async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 568 });
  for (const name of ["Christopher", "Dev", "Ott", "Ruth"]) await player.addCharacter(name);
  await player.addCharacter("Christina", "Child", "Identifying poisonous bugs", "Identifying poisonous birds");
  const shown = await Promise.all(
    ["Christopher", "Christina", /bugs/, /birds/].map((name) => lettersShown(player.button(name))),
  );
  expect(shown).toEqual(
    [/^C.*o/, /^C.*ina$/, /^Id.* bugs$/, /^Id.* birds$/].map((pattern) => expect.stringMatching(pattern)),
  );
});

for (const [width, height] of [
  [820, 1180],
  [740, 360],
]) {
  test(`at ${width}×${height} the party sits beside the tray, with Guest stood back`, async ({ player }) => {
    await player.page.setViewportSize({ width, height });
    await player.restore(SAMPLE);
    await player.open();
    await expect(player.page.locator(".seat")).toHaveCount(3);
    const [roll] = await boxesOf(player.button(/^Next turn/));
    const seats = await boxesOf(player.page.locator(".seat"));
    expect(seats.map(({ left }) => left >= roll.right)).toEqual([true, true, true]);
    await expect(player.button("Maya")).toContainText("Hurt, Fear 1");
  });
}

test("a message on the tray covers no control", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open();
  await player.change("Take damage");
  await player.change(/^Undo/);
  const [message] = await boxesOf(player.message);
  expect((await boxesOf(player.page.locator("button, a"))).filter((box) => overlap(box, message))).toEqual([]);
});

test.describe("before the app's script has come", () => {
  test.use({ serviceWorkers: "block" });

  test("a tap on the bare tray is rolled for the stored character, where the real button then lies", async ({
    player,
    context,
  }) => {
    await player.addCharacter("Maya");
    await player.change("Add fear");
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await context.route(/index-.*\.js$/, (route) => held.then(() => route.continue()));
    await player.page.reload({ waitUntil: "commit" });
    const early = await player.button(/^Roll for whoever/).boundingBox();
    for (let tap = 0; tap < 2; tap++) await player.button(/^Roll for whoever/).tap();
    release();
    await expect(player.result).toContainText(/\d \+ \d − \d = .*Maya/);
    expect(await player.button(/^Roll for/).boundingBox()).toEqual(early);
    expect(Object.values(await player.records()).filter(({ roll }) => roll)).toHaveLength(1);
  });
});
