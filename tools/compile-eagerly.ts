import type { Plugin } from "vite";

/**
 * Has Chromium compile the named scripts whole, off the main thread, and not a function at a time during the first
 * roll. The hint must be the first line, and Vite puts code of its own above any banner.
 */
export const compileEagerly = (names: string[]): Plugin => ({
  name: "compile-eagerly",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && names.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});
