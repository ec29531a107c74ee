import type { JSX } from "preact";
import { CREATURE_STRENGTH } from "../../../murky/investigator.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { PrefSwitch } from "../../parts/pref-switch.tsx";
import { GENTLER_NOTE } from "../../parts/rule-notes.ts";
import { NightsButton } from "./nights.tsx";

export const HowToPlay = (): JSX.Element => (
  <>
    <p>
      Something lives out by Murky Creek. Each <b>Search</b> takes you somewhere in the county; you choose only whether
      to camp, and which stat to raise. Tap a place on the map to see what it holds.
    </p>
    <p>
      Meeting the Creature is a <b>Conflict</b>: throw a die and add Physical, then Mental, then Spiritual. Three totals
      over {CREATURE_STRENGTH} win the game. Exactly {CREATURE_STRENGTH} ends the Conflict there.
    </p>
    <p>
      A total under {CREATURE_STRENGTH} leaves you with that stat’s <b>status</b>: Wounded, Traumatized or Horrified.
      Some places can too. Suffer one that you already have, or all three in one Conflict, and you lose. The doctor and
      the church have cures.
    </p>
    <p>
      To roll <b>real dice</b>, turn on Use my own dice in <a href="#/settings">Settings</a>, and tap what each die
      shows.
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

export const RecordLinks = (): JSX.Element => (
  <>
    <a class="button" href="#/murky/story">
      The story
    </a>
    <a class="button" href="#/murky/record">
      Past games
    </a>
  </>
);

export function OptionsDialog(): JSX.Element {
  return (
    <Dialog title="Murky County" actions={<RecordLinks />}>
      <NightsButton />
      <PrefSwitch pref="winChance" label="Show my odds" hint="The exact chance of winning from here, with best play." />
      <PrefSwitch pref="coach" label="Coach" hint="Shows the chance after each option of a choice." />
      <PrefSwitch pref="autoThrow" label="Play Conflicts for me" hint="Their dice throw themselves, one by one." />
      <GentlerSwitch />
      <h3>How to play</h3>
      <HowToPlay />
    </Dialog>
  );
}
