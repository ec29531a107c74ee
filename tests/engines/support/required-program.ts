import { findProgram } from "../../../tools/browser.ts";

export function requiredProgram(setting, names, debianPackages) {
  const program = findProgram(setting, names);
  if (program) return program;
  throw new Error(`${names[0]} is not on PATH. Install it (on Debian: ${debianPackages}), or name it in ${setting}.`);
}
