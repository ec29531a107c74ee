import type { JSX } from "preact";
import { summaryOf } from "../../../murky/record.ts";
import type { App } from "../../../state/app.ts";
import { soloOf } from "../../../state/solo.ts";
import { Button, type ButtonProps } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { useApp } from "../../parts/use-app.ts";
import { newGame, playDay } from "./moves.ts";
import { NightsDialog } from "./nights.tsx";

type Looks = Pick<ButtonProps, "class" | "shortcut">;

export function NewGameButton(looks: Looks): JSX.Element {
  const app = useApp();
  return (
    <Button {...looks} onClick={() => newGame(app)}>
      New game
    </Button>
  );
}

/** Straight into tonight's first try or, if that is over or on screen already, to the calendar. */
async function goToTonight(app: App): Promise<void> {
  const solo = soloOf(app);
  const first = await solo.tryOnRecord(solo.today());
  if (first && (summaryOf(first) || first.id === solo.snapshot.peek()?.parts.game?.id)) openDialog(<NightsDialog />);
  else await playDay(app, solo.today());
}

export function TonightButton(looks: Looks): JSX.Element {
  const app = useApp();
  return (
    <Button {...looks} onClick={() => goToTonight(app)}>
      Tonight’s county
    </Button>
  );
}
