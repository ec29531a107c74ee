import axe from "axe-core";
import encodeQR from "qr";
import { seeded } from "../support/seeded.ts";
import { expect, SAMPLE, test } from "./support/fixtures.ts";
import { brightnessOf, film } from "./support/pictures.ts";

const FAKE_CAMERA = "--use-fake-device-for-media-stream";
const ALLOW = "--use-fake-ui-for-media-stream";

/** Keeps every track that the camera hands out. While `answer` is a promise, the player is still being asked. */
function watchCamera() {
  const real = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  globalThis.tracks = [];
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    await globalThis.answer;
    const stream = await real(wanted);
    tracks.push(...stream.getTracks());
    return stream;
  };
}

const expectCamera = ({ page }, ...states) =>
  expect.poll(() => page.evaluate(() => tracks.map(({ readyState }) => readyState))).toEqual(states);

const putAway = ({ page }, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

async function expectAccessible({ page }) {
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => axe.run({ preload: false }))).violations).toEqual([]);
}

async function codeOfMaya(player) {
  await player.open("sheet/maya");
  await player.tap("Hand over");
  return player.dialog.getByRole("img", { name: /^QR code/ }).screenshot();
}

const codeOf = (text) => Buffer.from(encodeQR(text, "gif", { scale: 12, border: 4 }));

/** A phone on the Receive screen, started with these switches. */
async function receiver({ launch, join }, ...args) {
  const browser = await launch(args);
  await browser.addInitScript(watchCamera);
  return (await join(browser)).open("receive");
}

async function receiverFacing({ launch, join, page }, ...pictures) {
  const video = test.info().outputPath("camera.y4m");
  await film(page, video, pictures);
  return receiver({ launch, join }, FAKE_CAMERA, ALLOW, `--use-file-for-fake-video-capture=${video}`);
}

test("a dense code is scanned off another phone's screen, after a stranger's", async ({ player, launch, join }) => {
  const upTo = seeded(1);
  const notes = Array.from({ length: 780 }, () => String.fromCharCode(97 + upTo(25))).join("");
  await player.restore(SAMPLE);
  await player.open("sheet/maya");
  await player.page.getByRole("textbox", { name: "Notes" }).fill(notes);
  await expect(player.button(/^Undo: Edited/)).toBeVisible();
  const code = await codeOfMaya(player);
  expect((await player.dialog.getByRole("textbox").inputValue()).length).toBeGreaterThan(1000);

  const friend = await receiverFacing({ launch, join, page: player.page }, codeOf("Table 4"), code);
  await friend.tap("Scan a QR code");
  await expect(friend.dialog).toContainText(notes);
  await expect(friend.page.locator("dialog")).toHaveCount(1);
  await expectCamera(friend, "ended");
  await friend.tap(/^Add to/);
  await expect(friend.main.getByRole("listitem")).toHaveText([/^Maya.*Hurt/]);
});

test("a code that is not Porchlight's, or is cut short, says so and scanning goes on", async ({
  page,
  launch,
  join,
}) => {
  const player = await receiverFacing({ launch, join, page }, codeOf("Table 4"), codeOf("#/receive/400-abc"));
  await player.tap("Scan a QR code");
  await expect(player.dialog.getByRole("alert")).toContainText("not a Porchlight character");
  await expect(player.dialog.getByRole("alert")).toContainText("cut short");
  await expectCamera(player, "live");
  await expectAccessible(player);
});

test("the camera is on only while the scanner is in view", async ({ launch, join }) => {
  const player = await receiver({ launch, join }, FAKE_CAMERA, ALLOW);
  await expectCamera(player);
  await player.tap("Scan a QR code");
  await expect(player.dialog).toContainText("Fit the whole code");
  await putAway(player, true);
  await expectCamera(player, "ended");
  await putAway(player, false);
  await expectCamera(player, "ended", "live");
  await player.page.goBack();
  await expectCamera(player, "ended", "ended");
});

test("a camera allowed after the scanner was closed is turned off at once", async ({ launch, join }) => {
  const player = await receiver({ launch, join }, FAKE_CAMERA, ALLOW);
  await player.page.evaluate(() => {
    globalThis.answer = new Promise((resolve) => Object.assign(globalThis, { allow: resolve }));
  });
  await player.tap("Scan a QR code");
  await expect(player.dialog).toContainText("Allow the camera if your phone asks");
  await player.tap("Paste a link instead");
  await expect(player.dialog).toHaveCount(0);
  await player.page.evaluate(() => allow());
  await expectCamera(player, "ended");
});

test("a camera that is denied, or lost, can be tried again", async ({ launch, join }) => {
  const player = await receiver({ launch, join }, FAKE_CAMERA, "--deny-permission-prompts");
  await player.tap("Scan a QR code");
  await expect(player.dialog.getByRole("alert")).toContainText("The camera is not allowed");
  await expectAccessible(player);
  await player.page.context().grantPermissions(["camera"]);
  await player.tap("Try again");
  await expect(player.dialog).toContainText("Fit the whole code");
  await player.page.evaluate(() => tracks[0].dispatchEvent(new Event("ended")));
  await expect(player.dialog.getByRole("alert")).toContainText("not answering");
  await player.tap("Try again");
  await expectCamera(player, "ended", "live");
});

test("a reader that cannot be fetched is reported, and the camera is turned off", async ({ launch, join }) => {
  const browser = await launch([FAKE_CAMERA, ALLOW]);
  await browser.addInitScript(watchCamera);
  await browser.route(/qr\.worker|sw\.js/, (route) => route.abort());
  const player = await (await join(browser)).open("receive");
  await player.tap("Scan a QR code");
  await expect(player.dialog.getByRole("alert")).toContainText("The scanner did not load");
  await expectCamera(player, "ended");
});

test("with no camera, the scanner says so", async ({ launch, join }) => {
  const player = await receiver({ launch, join }, `${FAKE_CAMERA}=device-count=0`, ALLOW);
  await player.tap("Scan a QR code");
  await expect(player.dialog.getByRole("alert")).toContainText("No camera found");
});

test("over plain http, the scanner says why there is no camera", async ({ launch, join, site }) => {
  const browser = await launch(["--host-resolver-rules=MAP porch.test 127.0.0.1", "--no-proxy-server", FAKE_CAMERA]);
  const player = await (await join(browser, site.url.replace("127.0.0.1", "porch.test"))).open("receive");
  await player.tap("Scan a QR code");
  await expect(player.dialog.getByRole("alert")).toContainText("plain http");
});

test("a QR code stays black on white when the browser recolors the page", async ({ player }) => {
  const { page } = player;
  await player.restore(SAMPLE);
  // Browsers leave a dark theme alone.
  await player.tap("Light");
  async function expectBlackOnWhite() {
    const pixels = await brightnessOf(page, await codeOfMaya(player));
    expect(pixels.filter((light) => light > 230).length / pixels.length).toBeGreaterThan(0.45);
    expect(pixels.filter((light) => light < 25).length / pixels.length).toBeGreaterThan(0.3);
    await player.tap("Close");
  }
  await page.emulateMedia({ colorScheme: "dark", forcedColors: "active" });
  await expectBlackOnWhite();
  await page.emulateMedia({ forcedColors: "none" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await expectBlackOnWhite();
});
