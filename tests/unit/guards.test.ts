import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** What a tool prints for a copy of the source with these changes. */
function runOnChangedCopy(command, changes) {
  const copy = mkdtempSync(join(tmpdir(), "porchlight-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ["src", "tools", "biome.json", "tsconfig.json", "package.json", ".gitignore"]) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  for (const [path, text] of Object.entries(changes)) writeFileSync(join(copy, path), text);
  const { stdout, stderr } = spawnSync("npx", command, { cwd: copy, encoding: "utf8" });
  return stdout + stderr;
}

test("a stored field that its schema lacks is a compile error, at any depth", () => {
  const path = "src/small-towns/sheet.ts";
  const source = readFileSync(path, "utf8")
    .replace("interface Sheet {", "$& nickname?: string;")
    .replace("interface MonsterTraits {", "$& lair?: string;");
  const errors = runOnChangedCopy(["tsc"], { [path]: source });
  expect(errors).toContain("only one of type and schema has nickname");
  expect(errors).toContain("only one of type and schema has monster.lair");
});

test("the linter refuses any import that could close a circle between folders", () => {
  const forbidden = [
    ["dice", "../murky/game.ts"],
    ["murky", "../small-towns/sheet.ts"],
    ["campaign", "../storage/keys.ts"],
    ["storage", "../transfer/backup.ts"],
    ["storage/schemas", "../keys.ts"],
    ["transfer", "../state/app.ts"],
    ["state", "../ui/kit/toast.tsx"],
    ["device", "../state/app.ts"],
    ["ui/kit", "../../state/app.ts"],
    ["ui/parts", "./dice/die.tsx"],
    ["ui/parts/sheets", "../transfer/export.tsx"],
    ["ui/parts/dice", "../../screens/tray/tray.tsx"],
    ["ui/screens/log", "../tray/tray.tsx"],
    ["ui/screens/town", "../../../storage/keys.ts"],
    ["ui/screens/more", "../../shell/routes.tsx"],
    ["ui/shell", "../../transfer/backup.ts"],
  ].map(([folder, target]) => [`src/${folder}/stray.ts`, `export const stray = import("${target}");`]);
  const report = runOnChangedCopy(["biome", "lint", "--reporter=github"], Object.fromEntries(forbidden));
  const refused = [...report.matchAll(/noRestrictedImports,file=[^,]*?(src\/[^,]+)/g)].map(([, path]) => path);
  expect(refused.sort()).toEqual(forbidden.map(([path]) => path).sort());
});
