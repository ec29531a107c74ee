import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";

// Controls are found by XPath, the one way to match on words that both drivers share.
export const named = (name) => `//*[@aria-label="${name}"]`;
export const button = (name) => `//button[starts-with(@aria-label, "${name}") or starts-with(., "${name}")]`;
export const link = (name) => `//a[starts-with(normalize-space(), "${name}")]`;
export const field = (label) => `//label[span="${label}"]/input`;

/** The app as a player handles it, in either engine. */
export class Phone {
  constructor(browser) {
    this.browser = browser;
  }

  /** One property of every element that matches. */
  readAll(xpath, property = "textContent") {
    return this.browser.evaluate(
      (path, key) => {
        const found = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
        return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index)[key]);
      },
      xpath,
      property,
    );
  }

  async read(xpath, property) {
    return (await this.readAll(xpath, property)).join(" ").replace(/\s+/g, " ").trim();
  }

  expect(xpath, property) {
    return expect.poll(() => this.read(xpath, property), { message: xpath, timeout: 30_000 });
  }

  /** Waits for exactly one match, and for it to come to rest. */
  async ready(xpath) {
    await expect.poll(() => this.readAll(xpath), { message: xpath }).toHaveLength(1);
    await this.still();
  }

  still() {
    const isMoving = () =>
      document
        .getAnimations()
        .some(({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime < Infinity);
    return expect.poll(() => this.browser.evaluate(isMoving), { message: "animations end" }).toBe(false);
  }

  async tap(xpath) {
    await this.ready(xpath);
    await this.browser.click(xpath);
  }

  async type(xpath, text) {
    await this.ready(xpath);
    await this.browser.type(xpath, text);
  }

  tab(name) {
    return this.tap(`//nav${link(name)}`);
  }

  /** Also checks that the screen is no wider than the phone. */
  async photograph(name) {
    await this.still();
    // WebKit's screenshot is of the last frame painted, which can be behind the page.
    await this.browser.evaluate(
      () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
    );
    await writeFile(test.info().outputPath(`${name}.png`), await this.browser.screenshot());
    const overflow = await this.browser.evaluate(() =>
      Math.max(...[...document.querySelectorAll("html, main, dialog")].map((box) => box.scrollWidth - box.clientWidth)),
    );
    expect(overflow, `sideways overflow on ${name}`).toBe(0);
  }
}
