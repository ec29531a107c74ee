import { readFileSync } from "node:fs";
import { defineConfig, type Rolldown, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { compileEagerly } from "./tools/compile-eagerly.ts";
import { displayFont } from "./tools/display-font.ts";
import { page } from "./tools/page.ts";

const readJson = (path: string): Record<string, unknown> => JSON.parse(readFileSync(path, "utf8"));

/** What only a live table needs. It is left out of the precache. */
const LIVE = /\/live\/|state\/live|players-view|seal-steps|node_modules\/(tinybase|partysocket)\//;

/** All the other screens share a script: apart, they would not fit the precache budget. */
const SCRIPT_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: "tray", tags: ["$initial"] },
  { name: "styles", test: (id) => id.endsWith(".css") && !LIVE.test(id) },
  { name: "dice", test: /src\/tumble\/|(solid-dice|dice-canvas|paint-dice|flick|feedback|sound)\.ts/ },
  { name: "screens", test: (id) => !LIVE.test(id) },
  { name: "live", test: LIVE },
];

const app: UserConfig = {
  base: "./",
  define: {
    APP_VERSION: JSON.stringify(readJson("package.json").version),
    BUILT_IN_RELAY: JSON.stringify(process.env.PORCHLIGHT_RELAY ?? ""),
  },
  build: {
    assetsDir: "",
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: SCRIPT_GROUPS } } },
  },
  plugins: [
    page(),
    compileEagerly(["index", "dice"]),
    displayFont(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/device",
      filename: "sw.ts",
      injectRegister: false,
      manifest: readJson("manifest.webmanifest"),
      includeManifestIcons: false,
      injectManifest: {
        globIgnores: ["live-*"],
        globPatterns: ["*.{html,js,css,svg,woff2}"],
        // The plugin would otherwise take every file for a hashed asset, and never refresh the page itself.
        dontCacheBustURLsMatching: /-[\w-]{8}\.(js|css|woff2)$/,
        rollupFormat: "iife",
      },
    }),
  ],
};

/** The relay's libraries are bundled, with their licenses: TinyBase alone would be an 18 MB install. */
const cli: UserConfig = {
  ssr: { noExternal: ["tinybase", "ws", "qr"] },
  build: { ssr: "src/server/cli.ts", outDir: "bin", copyPublicDir: false, license: { fileName: "licenses.md" } },
};

export default defineConfig(({ mode }) => (mode === "cli" ? cli : app));
