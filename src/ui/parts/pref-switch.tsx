import type { JSX } from "preact";
import type { Settings } from "../../state/settings.ts";
import { Switch } from "../kit/forms.tsx";
import { useApp } from "./use-app.ts";

interface PrefSwitchProps {
  pref: Exclude<keyof Settings, "theme">;
  label: string;
  hint?: string;
}

export function PrefSwitch({ pref, ...words }: PrefSwitchProps): JSX.Element {
  const { prefs, setPrefs } = useApp();
  return <Switch {...words} on={prefs.value[pref]} onChange={(on) => setPrefs({ [pref]: on })} />;
}
