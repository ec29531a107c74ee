import { median, startPhone } from "./phone.ts";

/** The worker's heap as allocated, garbage included, and its typed arrays. */
async function workerMegabytes({ devtools }) {
  const { targetInfos } = await devtools.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
  const answer = new Promise((resolve) =>
    devtools.on("Target.receivedMessageFromTarget", ({ message }) => {
      const { result } = JSON.parse(message);
      if (result) resolve(result);
    }),
  );
  await devtools.send("Target.sendMessageToTarget", { sessionId, message: '{"id":1,"method":"Runtime.getHeapUsage"}' });
  const { totalSize, backingStorageSize } = await answer;
  return (totalSize + backingStorageSize) / 1e6;
}

const SOLVED = '.win-chance [aria-busy="false"]';

const NIGHTS = 9;

/** Unthrottled, from a tap to a day's investigator, with a new worker each day. */
async function timeNights({ url, profile }) {
  const times = [];
  for (let night = 0; night < NIGHTS; night++) {
    const phone = await startPhone(url, profile, { throttle: 1 });
    const { page, player } = phone;
    await player.open("murky");
    await page.locator(".feed, .welcome").waitFor();
    if (await player.button("Help, record and options").count()) await player.tap("Help, record and options");
    await player.tap("Earlier nights");
    await page.locator(".nights button").nth(night).click();
    times.push(await phone.timeTap(player.button("Set out"), ".introduction small"));
    await player.change(/^Undo/);
    await phone.close();
  }
  return { "A night’s county: median": median(times), "A night’s county: slowest": Math.max(...times) };
}

/** Unthrottled, from a tap to the figure on screen, with a new worker each round. */
export async function timeSolver({ url, profile }, rounds) {
  const [first, later, memory] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    const phone = await startPhone(url, profile, { throttle: 1 });
    const { player } = phone;
    await player.open("murky");
    await phone.loadDice();
    await player.dice(1, 1, 1, [1, 3, 5][round % 3]);
    first.push(await phone.timeTap(player.button("New game"), SOLVED));
    await player.dice(6, 5, 3);
    later.push(await phone.timeTap(player.button("Search"), SOLVED));
    memory.push(await workerMegabytes(phone));
    // With no game left to show, the next round's worker starts cold.
    for (let step = 0; step < 2; step++) await player.change(/^Undo/);
    await phone.close();
  }
  return {
    "Solver: first figure from 1/1/1": median(first),
    "Solver: a later figure": median(later),
    "Solver: memory, MB": Math.max(...memory),
    ...(await timeNights({ url, profile })),
  };
}
