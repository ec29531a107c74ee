// The second of the app's two scripts: what the tray may call on once `shell/later.ts` has loaded it.
export { openNewCharacter } from "./card/new-character.tsx";
export { Dialogs } from "./controls/dialog.tsx";
export { askKeypad } from "./controls/keypad.tsx";
export { FightControls, HitOffer } from "./fight/on-the-felt.tsx";
export { ExportButton } from "./settings/export.tsx";
export { rattle, wakeSound } from "./shell/feedback.ts";
export { Notices } from "./shell/notices.tsx";
export { OtherScreen } from "./shell/other-screen.tsx";
export { startServices } from "./shell/services.ts";
export { openHealth } from "./trackers/health-dialog.tsx";
export { openNerve } from "./trackers/nerve-dialog.tsx";
export { openAmend } from "./tray/amend-dialog.tsx";
export { openEveryone } from "./tray/everyone-dialog.tsx";
export { openModifier } from "./tray/modifier-dialog.tsx";
