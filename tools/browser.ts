import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The program named by a setting, or else the first of `names` on PATH. */
export function findProgram(setting: string, names: readonly string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return process.env[setting] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function chromiumOptions(): LaunchOptions {
  const executablePath = findProgram("PORCHLIGHT_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return executablePath ? { executablePath } : { channel: "chrome" };
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true } as const;
