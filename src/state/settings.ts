export { type Settings, THEMES } from "../storage/prefs.ts";
