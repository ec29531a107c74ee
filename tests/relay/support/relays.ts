import { test as base } from "@playwright/test";
import type { RelayLimits } from "../../../src/server/relay/limits.ts";
import { type Site, serve } from "../../../tools/static-server.ts";
import { newSecret, Phone } from "./phone.ts";
import { startWorker } from "./worker.ts";

const STARTERS = {
  node: (limits: Partial<RelayLimits>) => serve("dist", { relay: { limits } }),
  cloudflare: (limits: Partial<RelayLimits>) => startWorker(0, { limits }),
};

/** Test phones do not ping by themselves, so a slow machine must not make them look silent. */
const PATIENT = { silenceMs: 600_000 };

export class Relay {
  readonly secret = newSecret();

  constructor(readonly site: Site) {}

  /** Connects to the usual table, unless the visit names another. */
  visit(visit = {}, store = undefined): Phone {
    return new Phone(this.site.url, { secret: this.secret, ...visit }, store);
  }
}

/** Each project of the relay's tests names its `kind`, so that every scenario runs against both relays. */
export const test = base.extend<{
  kind: keyof typeof STARTERS;
  start(limits?: Partial<RelayLimits>): Promise<Relay>;
}>({
  kind: ["node", { option: true }],
  start: async ({ kind }, use) => {
    const sites: Site[] = [];
    await use(async (limits) => {
      const site = await STARTERS[kind]({ ...PATIENT, ...limits });
      sites.push(site);
      return new Relay(site);
    });
    await Promise.all(sites.map((site) => site.stop()));
  },
});
