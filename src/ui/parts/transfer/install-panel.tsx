import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { installPrompt, isInstalled, isIos } from "../../../device/install.ts";
import { isReadyOffline, keepOfflineCopy } from "../../../device/offline.ts";
import { Button } from "../../kit/button.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Panel } from "../../kit/screen.tsx";

function install(): void {
  void installPrompt.value?.prompt();
  // The browser's offer can be taken up only once.
  installPrompt.value = undefined;
}

function HowToInstall(): JSX.Element {
  if (!isSecureContext) {
    return <p>This page came over plain http. You can play, but browsers install and work offline only from https.</p>;
  }
  if (installPrompt.value) {
    return (
      <Button class="primary" icon="inbox" onClick={install}>
        Install Porchlight
      </Button>
    );
  }
  if (!isIos()) return <p>In the browser’s menu, choose Install app or Add to Home screen.</p>;
  return (
    <>
      <ol class="steps">
        <li>
          In Safari, tap Share <Icon name="share" />. If you don’t see it, tap More (•••) beside the address first.
        </li>
        <li>Choose Add to Home Screen. It may be under View More.</li>
      </ol>
      <p class="aside">
        Do this before you make characters: the installed app does not see what Safari has saved. If you have some
        already, export a backup here and import it there.
      </p>
    </>
  );
}

/** Looks again whenever it is shown, since a browser can clear the files while the app is open. */
export function OfflineStatus(): string | null {
  useEffect(() => void keepOfflineCopy(), []);
  if (isReadyOffline.value === undefined) return null;
  return isReadyOffline.value ? "Ready offline." : "Not ready offline.";
}

export const InstallPanel = (): JSX.Element | null =>
  isInstalled.value ? null : (
    <Panel title="Put it on your home screen">
      <p class="aside">
        It opens at once with no signal, and your data is safer. <OfflineStatus />
      </p>
      <HowToInstall />
    </Panel>
  );
