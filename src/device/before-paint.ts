// Runs inline, ahead of the app. The app must never depend on it: a host that reformats the page breaks its hash.
{
  const root = document.documentElement;

  // The last of what the app needs to arrive in Safari (16.4), Chrome (111) and Firefox (125).
  if (!(self.CompressionStream && CSS.supports("color", "color-mix(in srgb,red,red)") && Intl.Segmenter)) {
    root.classList.add("too-old");
  }

  // A script that cannot be fetched reports it only to a capturing listener.
  addEventListener("error", () => root.classList.add("failed"), true);

  // The page holds a bare tray. It shows only if this script runs, since otherwise a tap on it would be lost.
  if (/^#?\/?$/.test(location.hash)) root.classList.add("early");
  const noteTap = (event: Event): void => {
    // A mouse makes no click if the app replaces the button while it is down. A finger's tap goes to the new one.
    const isTap = event.type === "click" || (event as PointerEvent).pointerType === "mouse";
    if (isTap && (event.target as Element).closest("#early-tray .big, #early-tray .felt"))
      root.classList.add("early-roll");
  };
  addEventListener("click", noteTap);
  addEventListener("pointerdown", noteTap);

  try {
    // The copy that `theme.ts` keeps.
    const theme = localStorage.getItem("porchlight-theme");
    if (theme) {
      root.dataset.theme = theme;
      (document.querySelector("[name=theme-color]") as HTMLMetaElement).content =
        getComputedStyle(root).backgroundColor;
    }
    // Has the browser open its store of databases while the app's script is on its way.
    indexedDB.databases().catch(() => {});
  } catch {
    // The app explains blocked storage once it starts.
  }
}
