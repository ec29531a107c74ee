import { expect, test } from "./support/fixtures.ts";

test("the odds say what Fear does, and offer the house rule that softens it", async ({ player }) => {
  await player.change("Add fear");
  await player.tap(/odds/i);
  const { dialog } = player;
  await expect(dialog.getByRole("row", { name: /^1 Fear die/ })).toContainText("2.8% → 37.5%");
  await expect(dialog).toContainText("2.8% Critical Failure instead of 37.5%");
  const criticalFailure = dialog.getByRole("listitem").first();
  await expect(criticalFailure).toHaveText("Crit fail ≤ 2 37.5%");
  await dialog.getByRole("switch", { name: "Natural criticals" }).click();
  await expect(criticalFailure).toHaveText("Crit fail double 1 2.8%");
});
