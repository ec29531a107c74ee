import { readFileSync } from "node:fs";
import { defineConfig, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { singlePage } from "./tools/single-page.ts";

const readJson = (path: string): Record<string, unknown> => JSON.parse(readFileSync(path, "utf8"));

const app: UserConfig = {
  base: "./",
  define: { APP_VERSION: JSON.stringify(readJson("package.json").version) },
  // The inline script finds its chunks beside the page.
  build: { assetsDir: "", modulePreload: { polyfill: false } },
  plugins: [
    singlePage(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: readJson("manifest.webmanifest"),
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["*.{html,js,css,svg}"],
        // The plugin would otherwise take every file for a hashed asset, and never refresh the page itself.
        dontCacheBustURLsMatching: /-[\w-]{8}\.(js|css)$/,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
};

const cli: UserConfig = { build: { ssr: "src/cli.ts", outDir: "bin", copyPublicDir: false } };

export default defineConfig(({ mode }) => (mode === "cli" ? cli : app));
