// Runs in the page, the same for the floor and the app. A change counts once the frame after its own begins.
globalThis.whenShown = (isThere) =>
  new Promise((resolve, reject) => {
    const patience = setTimeout(reject, 30_000, new Error("Nothing was shown"));
    const observer = new MutationObserver(() => {
      if (!isThere()) return;
      observer.disconnect();
      clearTimeout(patience);
      requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });

globalThis.canRoll = whenShown(() => document.querySelector("button.big"));

globalThis.nextInput = (type) =>
  new Promise((resolve) =>
    addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true }),
  );

globalThis.timeNext = (type, selector = "body") => {
  globalThis.timing = nextInput(type).then(
    async (start) => (await whenShown(() => document.querySelector(selector))) - start,
  );
};

globalThis.timeTumble = () => {
  globalThis.timing = nextInput("pointerdown").then(async (start) => {
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.querySelector(".result"), { subtree: true, childList: true }),
    );
    const frames = [];
    const verdict = document.querySelector(".verdict");
    while (verdict.getAnimations().length) frames.push(await new Promise(requestAnimationFrame));
    return { verdict: performance.now() - start, fps: (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]) };
  });
};
