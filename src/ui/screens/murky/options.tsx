import type { JSX } from "preact";
import { CREATURE_STRENGTH } from "../../../murky/investigator.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { PrefSwitch } from "../../parts/pref-switch.tsx";
import { GENTLER_NOTE } from "../../parts/rule-notes.ts";

export const HowToPlay = (): JSX.Element => (
  <>
    <p>
      Something lives out by Murky Creek. Each <b>Search</b> takes you somewhere in the county; you choose only whether
      to camp, and which stat to raise.
    </p>
    <p>
      When you meet the Creature, roll over {CREATURE_STRENGTH} with each stat in turn to win. Suffer the same status
      twice, or all three in one Conflict, and you lose. The doctor and the church can cure you.
    </p>
    <p class="aside">
      The county is cruel: even perfect play wins about 1 game in 20. Games are short.{" "}
      <a href="#/rules/investigator">All the rules</a>
    </p>
  </>
);

export const GentlerSwitch = (): JSX.Element => (
  <PrefSwitch
    pref="gentler"
    label="Gentler county"
    hint={`For the next game. ${GENTLER_NOTE} About 1 in 10 can be won.`}
  />
);

export function OptionsDialog(): JSX.Element {
  const actions = (
    <>
      <a class="button" href="#/murky/story">
        The story so far
      </a>
      <a class="button" href="#/murky/record">
        Past games
      </a>
    </>
  );
  return (
    <Dialog title="Murky County" actions={actions}>
      <PrefSwitch pref="winChance" label="Show my odds" hint="The exact chance of winning from here, with best play." />
      <PrefSwitch pref="coach" label="Coach" hint="Shows the chance after each option of a choice." />
      <GentlerSwitch />
      <h3>How to play</h3>
      <HowToPlay />
    </Dialog>
  );
}
