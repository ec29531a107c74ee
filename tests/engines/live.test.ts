import { expect } from "@playwright/test";
import { loadDice, Player } from "../e2e/support/player.ts";
import { connectionOf, host } from "../e2e/support/table.ts";
import { launchFirefox } from "./support/firefox.ts";
import { testIn } from "./support/fixtures.ts";
import { button, named, Phone } from "./support/phone.ts";
import { launchWebKit } from "./support/webkit.ts";

for (const [engine, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  testIn(launch)(
    `a player in ${engine} plays at a table that Chromium hosts`,
    async ({ site, engineBrowser, page }) => {
      await page.addInitScript(loadDice);
      const gm = await new Player(page, site.url).open();
      await gm.addCharacter("Maya");
      const link = await host(gm);

      const maya = new Phone(engineBrowser);
      await maya.ready(button("Roll for"));
      await engineBrowser.evaluate((hash) => Object.assign(location, { hash }) && true, new URL(link).hash);
      await maya.tap(button("Join"));
      await maya.tap(button("Play Maya"));
      await expect(connectionOf(gm)).toHaveText("Connected: 2 phones");

      await maya.tap(button("Roll for Maya"));
      await maya.expect(named("Result")).toContain("=");
      const [, total] = (await maya.read(named("Result"))).match(/= (\d+)/);
      await gm.open("log");
      await expect(gm.main).toContainText(new RegExp(`Maya rolled.*= ${total}`));

      await gm.tab("Party");
      await gm.tap("Add fear: Maya");
      await maya.expect(`${named("Fear")}/@aria-valuenow`).toBe("1");
      await gm.tap("Start a fight");
      await gm.tap(/^Ask their phones/);
      await maya.ready("//html[not(contains(@class, 'just-changed'))]//dialog");
      await maya.tap(`//dialog${button("roll initiative")}`);
      await expect(gm.dialog.getByRole("listitem")).toContainText("Maya");
      await gm.tap("Start the fight");
      await maya.expect(named("Live table")).toContain("Your turn");
      await maya.expect("//dialog").toBe("");
      await maya.photograph("live");

      await engineBrowser.reload();
      await maya.expect(named("Live table")).toContain("Connected: 2 phones");
      // Now and then WebKit reports as an error that it has put a resize off until the next frame.
      const errors = await engineBrowser.takeErrors();
      expect(errors.filter((error) => !error.startsWith("ResizeObserver loop"))).toEqual([]);
    },
  );
}
