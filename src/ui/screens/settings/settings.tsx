import type { JSX } from "preact";
import { allowMotion } from "../../../device/shake.ts";
import type { App } from "../../../state/app.ts";
import { THEMES } from "../../../state/settings.ts";
import { Choice, Switch } from "../../kit/forms.tsx";
import { Panel, Screen } from "../../kit/screen.tsx";
import { toast } from "../../kit/toast.tsx";
import { PrefSwitch } from "../../parts/pref-switch.tsx";
import { InstallPanel, OfflineStatus } from "../../parts/transfer/install-panel.tsx";
import { useApp } from "../../parts/use-app.ts";
import { EraseButton } from "./erase.tsx";
import { RelayPanel } from "./relay-panel.tsx";
import { Safety } from "./safety.tsx";

const THEME_NAMES = { dark: "Dark", light: "Light", auto: "As the phone" };

async function setShake({ setPrefs }: App, on: boolean): Promise<void> {
  const shake = on && (await allowMotion());
  if (on && !shake) toast("This browser will not share the phone’s motion.");
  await setPrefs({ shake });
}

export function SettingsScreen(): JSX.Element {
  const app = useApp();
  const { prefs, setPrefs } = app;
  return (
    <Screen title="Settings">
      <Panel title="Dice">
        <PrefSwitch pref="ownDice" label="Use my own dice" hint="Roll real dice and tap what they show." />
        <PrefSwitch pref="sound" label="Dice sounds" />
        <PrefSwitch pref="haptics" label="Vibration" hint="On phones whose browser allows it." />
        <Switch label="Shake to roll" on={prefs.value.shake} onChange={(on) => setShake(app, on)} />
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
        <PrefSwitch
          pref="keepAwake"
          label="Keep the screen awake"
          hint="On the tray, the party board and the county."
        />
        <PrefSwitch
          pref="keys"
          label="Keyboard shortcuts"
          hint="R or Space rolls. 1, 2, 3 add Focus; 4, 5 a specialty; M a modifier. D damages, H heals. F adds Fear, C calms, X faces it. A attacks, N ends the turn, Z undoes."
        />
      </Panel>
      <RelayPanel />
      <InstallPanel />
      <EraseButton />
      <p class="aside">
        Porchlight {APP_VERSION}. <OfflineStatus />
      </p>
    </Screen>
  );
}
