import puppeteer from "puppeteer-core";
import { PHONE } from "../../../tools/browser.ts";
import { requiredProgram } from "./required-program.ts";

/** Playwright drives only its own patched Firefox, so Puppeteer drives the ordinary one. */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: requiredProgram("PORCHLIGHT_FIREFOX", ["firefox-esr", "firefox"], "firefox-esr"),
    defaultViewport: PHONE.viewport,
  });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    version: await browser.version(),
    takeErrors: () => errors.splice(0),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
