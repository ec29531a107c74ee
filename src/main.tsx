import { render } from "preact";
import "./device/install.ts";
import "./ui/base.css";
import { loadCurrent } from "./storage/current.ts";
import { App } from "./ui/shell/app.tsx";
import { loadLater } from "./ui/shell/later.ts";

/** Long enough for the tray to be painted and tapped before the other screens are parsed. */
const SETTLING_MS = 200;

void loadCurrent().then(() => {
  render(<App />, document.body);
  setTimeout(loadLater, SETTLING_MS);
});
