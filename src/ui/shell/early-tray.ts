import type { App } from "../../state/app.ts";
import { throwTest } from "../screens/tray/throw.ts";
import "./early-tray.css";

/** Puts the app in place of the bare tray that the page came with, and makes the roll if that was tapped. */
export async function replaceEarlyTray(app: App, showApp: () => void): Promise<void> {
  if (document.documentElement.classList.contains("early-roll")) {
    const rolling = throwTest(app, new Event("click"));
    // Drawing the tray once, with its result, is quicker than drawing it twice. Own dice need the keypad first.
    if (!app.prefs.peek().ownDice) await rolling;
  }
  document.getElementById("early-tray")?.remove();
  showApp();
}
