import { partForPlayers } from "../../../src/campaign/players-view.ts";
import { serve } from "../../../tools/static-server.ts";
import { startWorker } from "../../relay/support/worker.ts";
import { test as base, expect, SAMPLE } from "./fixtures.ts";
import { networkTo } from "./network.ts";

export { expect };

export const connectionOf = (phone) => barOf(phone).locator("small");

export const barOf = ({ page }) => page.getByRole("complementary", { name: "Live table" });

export const connected = (phone) => expect(connectionOf(phone)).toHaveText(/^Connected/, { timeout: 30_000 });

export const disconnected = (phone) => expect(connectionOf(phone)).toHaveText(/^Not connected/, { timeout: 30_000 });

/** Returns the invite link. */
export async function host(gm) {
  await gm.open("party");
  await gm.tap(/^Host/);
  const link = await gm.field("Invite link").inputValue();
  await connected(gm);
  return link;
}

export async function accept(phone, link, character) {
  await phone.page.goto(phone.network?.linkTo(link) ?? link);
  await phone.tap(/^Join/);
  await connected(phone);
  if (!character) return;
  await phone.tap(`Play ${character}`);
  await expect(phone.button(new RegExp(`^Roll for ${character}`))).toBeVisible();
}

/** The open campaign as it is stored on a phone. */
export async function storedOn(phone) {
  const records = await phone.records();
  const under = (prefix) =>
    Object.entries(records).flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    );
  const scope = records.prefs.campaign;
  return { state: Object.fromEntries(under(`state/${scope}/`)), log: under(`log/${scope}/`).map(([, entry]) => entry) };
}

async function sharedOn(phone) {
  const { state, log } = await storedOn(phone);
  const parts = Object.fromEntries(Object.keys(state).map((part) => [part, partForPlayers(state, part)]));
  const rolls = log.flatMap(({ roll, group, secret }) => (secret ? [] : (group ?? roll ?? []))).map(({ id }) => id);
  // The log from before a campaign was hosted stays with the GM.
  return JSON.parse(JSON.stringify({ parts, rolls: rolls.filter((id) => !SAMPLE.includes(`"${id}"`)).sort() }));
}

/** Waits until every phone is connected, and has stored the same campaign and the same rolls. Returns those. */
export async function agreed(...phones) {
  let all;
  for (const phone of phones) await connected(phone);
  await expect(async () => {
    all = await Promise.all(phones.map(sharedOn));
    for (const one of all) expect(one).toEqual(all[0]);
  }).toPass({ timeout: 30_000 });
  return all[0];
}

/** Hosts the sample campaign, which is in mid-fight, and seats Maya and Dev. */
export async function seat(gm, maya, dev) {
  await gm.restore(SAMPLE);
  const link = await host(gm);
  await gm.tab("Tray");
  await accept(maya, link, "Maya");
  if (dev) await accept(dev, link, "Dev");
  return link;
}

/** As a locked phone is: its network is gone without a word, and its page runs nothing. Returns what wakes it. */
export async function sleep(phone) {
  const devtools = await phone.context.newCDPSession(phone.page);
  phone.network.hang();
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  return async () => {
    phone.network.mend();
    await devtools.send("Page.setWebLifecycleState", { state: "active" });
    await phone.putAway();
  };
}

export async function part(...phones) {
  for (const phone of phones) phone.network.cut();
  for (const phone of phones) await disconnected(phone);
}

export const test = base.extend({
  relayKind: ["node", { option: true }],
  limits: [{}, { option: true }],

  /** A site with a relay, which can be killed and started again, empty, at the same address. */
  site: async ({ relayKind, limits }, use) => {
    const start = (port) =>
      relayKind === "node" ? serve("dist", { port, relay: { limits } }) : startWorker(port, { limits });
    let running = await start(0);
    const { url } = running;
    const restart = async () => {
      running = await start(Number(new URL(url).port));
    };
    await use({ url, stop: () => running.stop(), restart });
    await running.stop();
  },

  /** Makes a phone with storage and a network of its own. `frames` gathers all that it sends over a socket. */
  newPhone: async ({ browser, join, site }, use) => {
    const ends = [];
    await use(async ({ context: given, network: known, clockOffBy, ...options } = {}) => {
      const context = given ?? (await browser.newContext(options));
      const network = known ?? (await networkTo(site.url));
      if (!given) ends.push(() => context.close());
      if (!known) ends.push(network.stop);
      if (clockOffBy) await context.addInitScript(`{ const now = Date.now; Date.now = () => now() + ${clockOffBy}; }`);
      const phone = Object.assign(await join(context, network.url), { context, network, frames: [] });
      phone.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => phone.frames.push(payload)));
      return phone;
    });
    for (const end of ends) await end();
  },
});
