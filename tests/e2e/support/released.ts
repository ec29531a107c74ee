import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const FORMAT_1_COMMIT = "86ec0ec";

/** Builds the release that wrote format 1, from the repository's history, and returns the folder to serve. */
export function buildFormat1(folder) {
  mkdirSync(folder, { recursive: true });
  const source = execFileSync("git", ["archive", FORMAT_1_COMMIT], { maxBuffer: Infinity });
  execFileSync("tar", ["-x", "-C", folder], { input: source });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  // That release drew QR codes with a library that is no longer installed. Nothing here asks it for one.
  mkdirSync(join(folder, "src/node_modules"));
  writeFileSync(join(folder, "src/node_modules/uqr.js"), "export const encode = undefined;");
  execFileSync("npx", ["vite", "build"], { cwd: folder, stdio: "pipe" });
  return join(folder, "dist");
}
