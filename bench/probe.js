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

const rollButton = () => document.querySelector("button.big");

globalThis.canRoll = whenShown(rollButton);
globalThis.isLive = whenShown(() => rollButton() && !document.querySelector("#early-tray"));

const verdict = () => document.querySelector("#result, [role=status] .verdict");

/** The first result that is not one left from an earlier launch. */
globalThis.rollAtOnce = () => {
  globalThis.firstResult = canRoll.then(() => {
    let isSaved = !document.querySelector(".felt");
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      this.addEventListener("complete", () => {
        isSaved = true;
      });
      commit.call(this);
    };
    const shown = whenShown(() => isSaved && verdict());
    rollButton().click();
    return shown;
  });
};

globalThis.nextInput = (type) =>
  new Promise((resolve) =>
    addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true }),
  );

globalThis.timeNext = (type, selector = "body") => {
  globalThis.timing = nextInput(type).then(
    async (start) => (await whenShown(() => document.querySelector(selector))) - start,
  );
};

const nextFrame = () => new Promise(requestAnimationFrame);

/** Until the frame after the first in which the dice are drawn, or the floor's number. */
globalThis.timeFirstMove = () => {
  globalThis.timing = nextInput("pointerdown").then(async (start) => {
    if (!document.querySelector("canvas")) return (await whenShown(verdict)) - start;
    await new Promise((drawn) => {
      const { clearRect } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.clearRect = function (...box) {
        drawn();
        clearRect.apply(this, box);
      };
    });
    await nextFrame();
    return performance.now() - start;
  });
};

globalThis.timeTumble = () => {
  globalThis.timing = nextInput("pointerdown").then(async (start) => {
    const result = document.querySelector(".result");
    const isReadable = () => getComputedStyle(result).opacity === "1";
    while (isReadable()) await nextFrame();
    const frames = [];
    while (!isReadable()) frames.push(await nextFrame());
    return { verdict: performance.now() - start, fps: (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]) };
  });
};
