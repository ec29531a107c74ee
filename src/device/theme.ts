import type { ReadonlySignal } from "@preact/signals";

/** `before-paint.ts` reads this copy, since the database answers only after the first paint. */
const THEME_KEY = "porchlight-theme";

function remember(theme: string): void {
  try {
    if (theme === "dark") localStorage.removeItem(THEME_KEY);
    else localStorage.setItem(THEME_KEY, theme);
  } catch {
    // With storage blocked or full, a launch just starts dark.
  }
}

function tintBrowserBars(): void {
  const { backgroundColor } = getComputedStyle(document.documentElement);
  document.querySelector("[name=theme-color]")?.setAttribute("content", backgroundColor);
}

/** Keeps the browser's bars, and the next launch's first paint, in the theme's colors. */
export function followTheme(theme: ReadonlySignal<string>): void {
  theme.subscribe((name) => {
    remember(name);
    requestAnimationFrame(tintBrowserBars);
  });
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", tintBrowserBars);
}
