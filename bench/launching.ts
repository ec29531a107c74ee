import { host, median, startPhone } from "./phone.ts";

/** Runs each subject once a round, so that a slow moment on the machine hits them all alike. */
export async function interleaved(rounds, subjects, measure) {
  const samples = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, subject] of Object.entries(subjects)) {
      for (const [figure, values] of Object.entries(await measure(subject))) {
        samples[figure] ??= {};
        samples[figure][name] = [...(samples[figure][name] ?? []), ...values];
      }
    }
  }
  const medians = (byName) =>
    Object.fromEntries(Object.entries(byName).map(([name, values]) => [name, median(values)]));
  return Object.fromEntries(Object.entries(samples).map(([figure, byName]) => [figure, medians(byName)]));
}

export async function firstVisits(rounds) {
  const sites = { floor: await host("bench/floor"), empty: await host("dist") };
  const figures = await interleaved(rounds, sites, async ({ url }) => {
    const phone = await startPhone(url, undefined, { slowNetwork: true });
    await phone.page.addInitScript("rollAtOnce()");
    const time = await phone.launch();
    const result = await phone.page.evaluate("firstResult");
    await phone.close();
    return { "First visit, until a tap will roll": [time], "First visit to the first result": [result] };
  });
  for (const site of Object.values(sites)) await site.stop();
  return figures;
}

/** Each install is a profile whose server has been stopped. */
export const offlineLaunches = (rounds, installs) =>
  interleaved(rounds, installs, async ({ url, profile }) => {
    // Only a launch's first roll is timed, so each figure needs a launch of its own.
    async function afterLaunch(measure, { motion = "reduce", rollAtOnce = false } = {}) {
      const phone = await startPhone(url, profile, { motion });
      if (rollAtOnce) await phone.page.addInitScript("rollAtOnce()");
      const figures = await measure(phone, await phone.launch());
      await phone.close();
      return figures;
    }
    const tap = (phone, arm) => phone.timeTap(phone.page.locator("button.big"), "#result, [role=status] .verdict", arm);
    return {
      ...(await afterLaunch(async (phone, launch) => ({
        "Offline launch, until a tap will roll": [launch],
        "Offline launch, until the whole tray shows": [await phone.page.evaluate("isLive")],
        "First tap to result, reduced motion": [await tap(phone)],
      }))),
      ...(await afterLaunch(
        async ({ page }) => ({ "Offline launch to the first result": [await page.evaluate("firstResult")] }),
        { rollAtOnce: true },
      )),
      ...(await afterLaunch(
        async (phone) => ({ "First tap until the dice move": [await tap(phone, "timeFirstMove()")] }),
        { motion: "no-preference" },
      )),
    };
  });
