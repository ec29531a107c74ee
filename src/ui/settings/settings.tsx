import type { JSX } from "preact";
import { allowMotion } from "../../device/shake.ts";
import { prefs, setPrefs } from "../../storage/current.ts";
import { THEMES } from "../../storage/prefs.ts";
import { Choice, Switch } from "../controls/forms.tsx";
import { PrefSwitch } from "../controls/pref-switch.tsx";
import { Panel, Screen } from "../controls/screen.tsx";
import { toast } from "../controls/toast.tsx";
import { EraseButton } from "./erase.tsx";
import { InstallPanel, offlineStatus } from "./install-panel.tsx";
import { Safety } from "./safety.tsx";

const THEME_NAMES = { dark: "Dark", light: "Light", auto: "As the phone" };

async function setShake(on: boolean): Promise<void> {
  const shake = on && (await allowMotion());
  if (on && !shake) toast("This browser will not share the phone’s motion.");
  await setPrefs({ shake });
}

export const SettingsScreen = (): JSX.Element => (
  <Screen title="Settings" parent="more">
    <Panel title="Dice">
      <PrefSwitch pref="ownDice" label="Use my own dice" hint="Roll real dice and tap what they show." />
      <PrefSwitch pref="sound" label="Dice sounds" />
      <PrefSwitch pref="haptics" label="Vibration" hint="On phones whose browser allows it." />
      <Switch label="Shake to roll" on={prefs.value.shake} onChange={setShake} />
    </Panel>
    <Safety />
    <Panel title="Screen">
      <Choice
        label="Theme"
        options={THEMES}
        value={prefs.value.theme}
        nameOf={(theme) => THEME_NAMES[theme]}
        onChoose={(theme) => setPrefs({ theme })}
      />
      <PrefSwitch pref="keepAwake" label="Keep the screen awake" hint="On the tray, the party board and the county." />
      <PrefSwitch
        pref="keys"
        label="Keyboard shortcuts"
        hint="R or Space rolls. 1, 2, 3 add Focus; 4, 5 a specialty; M a modifier. D damages, H heals. F adds Fear, C calms, X faces it. A attacks, N ends the turn, Z undoes."
      />
    </Panel>
    <InstallPanel />
    <EraseButton />
    <p class="aside">
      Porchlight {APP_VERSION}. {offlineStatus()}
    </p>
  </Screen>
);
