import { expect, test } from "./support/fixtures.ts";

test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Version/18.4 Mobile Safari/604.1" });

/** Chromium, made to refuse what WebKit refuses. Each page load forgets what was allowed, as a launch does. */
function actAsIphone() {
  const phone = { locksRefused: 0, locksHeld: 0, motion: "prompt", answer: "granted", prompts: 0 };
  globalThis.phone = phone;
  // Playwright's own scripts count as user activation, so `navigator.userActivation` would not do.
  const isInTap = () => ["click", "change"].includes(globalThis.event?.type) && event.isTrusted;
  const refusal = () => new DOMException("Needs a tap", "NotAllowedError");

  let mayLock = false;
  navigator.wakeLock.request = async () => {
    mayLock ||= isInTap();
    if (!mayLock) {
      phone.locksRefused++;
      throw refusal();
    }
    phone.locksHeld++;
    return { release: () => phone.locksHeld-- };
  };

  DeviceMotionEvent.requestPermission = async () => {
    if (phone.motion !== "prompt") return phone.motion;
    if (!isInTap()) throw refusal();
    phone.prompts++;
    phone.motion = phone.answer;
    return phone.motion;
  };
  phone.shake = () => {
    for (let jolt = 0; jolt < 4 && phone.motion === "granted"; jolt++) {
      dispatchEvent(new DeviceMotionEvent("devicemotion", { acceleration: { x: 25 } }));
    }
  };
}

test.beforeEach(({ context }) => context.addInitScript(actAsIphone));

const expectPhone = ({ page }) => expect.poll(() => page.evaluate(() => phone));

test("keep-awake, refused at launch, is taken on the next tap and only once", async ({ player }) => {
  await expectPhone(player).toMatchObject({ locksRefused: 1, locksHeld: 0 });
  await player.roll(3, 4);
  await expectPhone(player).toMatchObject({ locksRefused: 1, locksHeld: 1 });
  await player.roll(2, 4);
  await player.tab("More");
  await player.tab("Town");
  await expectPhone(player).toMatchObject({ locksRefused: 1, locksHeld: 0 });
});

async function relaunchWithShake(player) {
  await player.setting("Shake to roll");
  await player.tab("Tray");
  await player.page.reload();
  await expectPhone(player).toMatchObject({ locksRefused: 1, motion: "prompt" });
}

test("shake asks again on the first tap after a relaunch", async ({ player }) => {
  await relaunchWithShake(player);
  await player.roll(3, 4);
  await expectPhone(player).toMatchObject({ motion: "granted", prompts: 1 });
  await player.tab("Tray");
  await player.dice(6, 6);
  await player.page.evaluate(() => phone.shake());
  await expect(player.result).toContainText("6 + 6 = 12");
});

test("shake turns itself off, and says so, if the player then refuses", async ({ player }) => {
  await relaunchWithShake(player);
  await player.page.evaluate(() => Object.assign(phone, { answer: "denied" }));
  await player.tab("More");
  await expect(player.page.getByText("Shake to roll is off")).toBeVisible();
  await player.open("settings");
  await expect(player.page.getByRole("switch", { name: "Shake to roll" })).not.toBeChecked();
});

test("installing is explained step by step", async ({ player }) => {
  await player.tab("More");
  await expect(player.main).toContainText(/tap Share.+tap More.+Choose Add to Home Screen/);
});

test("the installed app is not told to install", async ({ context, join }) => {
  await context.addInitScript(() => Object.assign(navigator, { standalone: true }));
  const player = await join(context);
  for (const route of ["more", "settings"]) {
    await player.open(route);
    await expect(player.main.getByRole("heading", { level: 1 })).toHaveText(new RegExp(route, "i"));
    await expect(player.main).not.toContainText("Add to Home Screen");
  }
});
