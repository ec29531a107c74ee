import { defineConfig } from "@playwright/test";
import { chromiumOptions, PHONE } from "./tools/browser.ts";

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 10_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // A test that passes only when run again is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: "list",
  use: { ...PHONE, reducedMotion: "reduce", locale: "en-US", actionTimeout: 15_000, launchOptions: chromiumOptions() },
  projects: [
    { name: "chromium", testDir: "tests/e2e", outputDir: "test-results/chromium" },
    { name: "engines", testDir: "tests/engines", outputDir: "test-results/engines" },
    {
      name: "node-relay",
      testDir: "tests/relay",
      outputDir: "test-results/node-relay",
      testIgnore: "cloudflare.test.ts",
    },
    {
      name: "cloudflare-relay",
      testDir: "tests/relay",
      outputDir: "test-results/cloudflare-relay",
      use: { kind: "cloudflare" },
    },
    {
      name: "cloudflare-table",
      testDir: "tests/e2e",
      outputDir: "test-results/cloudflare-table",
      testMatch: /live-(evening|faults)/,
      use: { relayKind: "cloudflare" },
    },
    { name: "package", testDir: "tests/package", outputDir: "test-results/package", timeout: 600_000 },
  ],
});
