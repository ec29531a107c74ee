import { host, median, startPhone } from "./phone.ts";

const TAPS_A_LAUNCH = 5;

/** Runs each subject once a round, so that a slow moment on the machine hits them all alike. */
async function interleaved(rounds, subjects, measure) {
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
    const time = await phone.launch();
    await phone.close();
    return { "First visit": [time] };
  });
  for (const site of Object.values(sites)) await site.stop();
  return figures;
}

/** Each install is a profile whose server has been stopped. */
export const offlineLaunches = (rounds, installs) =>
  interleaved(rounds, installs, async ({ url, profile }) => {
    const phone = await startPhone(url, profile);
    const launch = await phone.launch();
    const taps = [];
    for (let tap = 0; tap < TAPS_A_LAUNCH; tap++) {
      taps.push(await phone.timeTap(phone.page.locator("button.big"), "#result, .verdict"));
    }
    await phone.close();
    return { "Offline launch": [launch], "Tap to result": taps, "The first such tap": taps.slice(0, 1) };
  });
