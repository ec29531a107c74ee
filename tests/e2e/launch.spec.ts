import { expect, test } from "./support/fixtures.ts";
import { Player } from "./support/player.ts";

const APP_SCRIPT = /index-.+\.js$/;
const [LIGHT, DARK] = ["rgb(244, 239, 227)", "rgb(13, 19, 22)"];

test.use({ serviceWorkers: "block" });

const notStarted = (page) => page.getByRole("heading", { name: "Porchlight has not started" });
const tooOld = (page) => page.getByText("This browser is too old");

/** Lets the message show only at once or never, so that no test depends on its delay. */
const neverByDelay = (page) =>
  page.addStyleTag({ content: "#not-started { animation-play-state: paused !important }" });

const FAULTS = {
  "cannot be fetched": (route) => route.abort(),
  "cannot be parsed": (route) => route.fulfill({ contentType: "text/javascript", body: "class { static # }" }),
};

for (const [fault, answer] of Object.entries(FAULTS)) {
  test(`if the script ${fault}, the page says so and can try again`, async ({ page, site }) => {
    await page.route(APP_SCRIPT, answer);
    await page.goto(site.url);
    await neverByDelay(page);
    await expect(notStarted(page)).toBeVisible();
    await expect(tooOld(page)).toBeHidden();
    await page.unrouteAll();
    await page.getByRole("link", { name: "Try again" }).click();
    await expect(page.getByRole("button", { name: /^Roll for/ })).toBeVisible();
    await expect(page.locator("#not-started")).toHaveCount(0);
  });
}

test.describe("with no script running at all", () => {
  test.use({ javaScriptEnabled: false });

  test("the page still says what it needs", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByText("It needs JavaScript")).toBeVisible({ timeout: 30_000 });
  });
});

const OLD_BROWSERS = {
  "Safari 16.3": () => delete globalThis.CompressionStream,
  "Chrome 110": () => Object.assign(CSS, { supports: (_property, value) => !value.includes("color-mix") }),
  "Firefox 124": () => delete Intl.Segmenter,
};

for (const [name, takeAway] of Object.entries(OLD_BROWSERS)) {
  test(`a stand-in for ${name} is told that it is too old, and is not locked out`, async ({ page, site }) => {
    await page.addInitScript(takeAway);
    await new Player(page, site.url).open();
    await expect(tooOld(page)).toBeVisible();
    await expect(tooOld(page)).toContainText("iOS 16.4, Chrome 111, Firefox 125");
  });
}

for (const [theme, colorScheme, color] of [
  ["Light", "dark", LIGHT],
  ["As the phone", "light", LIGHT],
  ["As the phone", "dark", DARK],
  ["Dark", "light", DARK],
]) {
  test(`the theme "${theme}" on a ${colorScheme} phone is there before the app's script`, async ({ player }) => {
    const { page } = player;
    const bars = page.locator("meta[name=theme-color]");
    await page.emulateMedia({ colorScheme });
    await player.open("settings");
    await player.tap("Light");
    await expect(bars).toHaveAttribute("content", LIGHT);
    await player.tap(theme);
    await expect(player.button(theme)).toHaveAttribute("aria-pressed", "true");
    await page.route(APP_SCRIPT, (route) => route.abort());
    await page.reload();
    await expect(page.locator("html")).toHaveCSS("background-color", color);
    await expect(bars).toHaveAttribute("content", theme === "Dark" ? "#0d1316" : color);
  });
}

test("the browser's bars follow the phone from day to night", async ({ player }) => {
  await player.open("settings");
  await player.tap("As the phone");
  for (const [colorScheme, color] of Object.entries({ light: LIGHT, dark: DARK })) {
    await player.page.emulateMedia({ colorScheme });
    await expect(player.page.locator("meta[name=theme-color]")).toHaveAttribute("content", color);
  }
});
