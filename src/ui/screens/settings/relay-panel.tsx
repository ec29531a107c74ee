import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { relayFrom } from "../../../state/relay-address.ts";
import { Problem } from "../../kit/forms.tsx";
import { Panel } from "../../kit/screen.tsx";
import { useApp } from "../../parts/use-app.ts";

export function RelayPanel(): JSX.Element {
  const { prefs, setPrefs } = useApp();
  const [text, setText] = useState(prefs.value.relay ?? "");
  function type(relay: string): void {
    setText(relay);
    void setPrefs({ relay });
  }
  return (
    <Panel title="Live table">
      <label class="stack options">
        Relay to host through
        <input
          inputMode="url"
          autoCapitalize="off"
          placeholder="This site’s own, if it has one"
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      <Problem text={text.trim() && !relayFrom(text) ? "That is not a web address." : undefined} />
    </Panel>
  );
}
