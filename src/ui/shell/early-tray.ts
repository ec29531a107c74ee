import type { App } from "../../state/app.ts";
import { throwTest } from "../screens/tray/throw.ts";
import "./early-tray.css";

/** Takes down the bare tray that the page came with, and makes the roll if it was tapped. */
export function replaceEarlyTray(app: App): void {
  document.getElementById("early-tray")?.remove();
  if (document.documentElement.classList.contains("early-roll")) void throwTest(app, new Event("click"));
}
