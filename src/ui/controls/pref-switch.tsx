import type { JSX } from "preact";
import { prefs, setPrefs } from "../../storage/current.ts";
import type { Settings } from "../../storage/prefs.ts";
import { Switch } from "./forms.tsx";

interface PrefSwitchProps {
  pref: Exclude<keyof Settings, "theme">;
  label: string;
  hint?: string;
}

export const PrefSwitch = ({ pref, ...words }: PrefSwitchProps): JSX.Element => (
  <Switch {...words} on={prefs.value[pref]} onChange={(on) => setPrefs({ [pref]: on })} />
);
