import type { JSX } from "preact";
import { Empty, Screen } from "../../kit/screen.tsx";

export const NotFound = (): JSX.Element => (
  <Screen title="No such place">
    <Empty icon="moon" title="This road goes nowhere">
      <a href="#/">Back to the tray</a>
    </Empty>
  </Screen>
);
