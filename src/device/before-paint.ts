// Runs inline, ahead of the app. The app must never depend on it: a host that reformats the page breaks its hash.
{
  const root = document.documentElement;

  // The last of what the app needs to arrive in Safari (16.4), Chrome (111) and Firefox (125).
  if (!(self.CompressionStream && CSS.supports("color", "color-mix(in srgb,red,red)") && Intl.Segmenter)) {
    root.classList.add("too-old");
  }

  // A script that cannot be fetched reports it only to a capturing listener.
  addEventListener("error", () => root.classList.add("failed"), true);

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
