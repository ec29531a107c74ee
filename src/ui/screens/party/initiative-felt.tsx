import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Fight } from "../../../small-towns/initiative.ts";
import { justRolled } from "../../parts/group/join-fight.ts";
import { SharedFelt } from "../../parts/group/shared-felt.tsx";

export function InitiativeFelt({ fight }: { fight: Fight }): JSX.Element {
  const ids = justRolled.value;
  useLayoutEffect(
    () => () => {
      justRolled.value = [];
    },
    [],
  );
  const rolls = fight.order.flatMap(({ sheet, called, rolls: [first] }) =>
    first && called === undefined && ids.includes(sheet) ? { ...first, sheet } : [],
  );
  return <SharedFelt rolls={rolls} seed={ids.join()} />;
}
