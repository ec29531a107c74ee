import url from "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2?url";

/** Fetched by script and not by a style sheet, so that it never competes with the first roll. */
export async function loadDisplayFont(): Promise<void> {
  try {
    document.fonts.add(await new FontFace("Fraunces", `url("${url}")`, { weight: "600" }).load());
  } catch {
    // The phone's own serif stays.
  }
}
