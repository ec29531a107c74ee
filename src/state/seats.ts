import type { ReadonlySignal } from "@preact/signals";
import { computed, signal } from "@preact/signals";
import { onStageOf, partyOf, sheetOf } from "../campaign/campaign-state.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { GUEST } from "../small-towns/sheet.ts";
import type { OpenCampaign } from "./open-campaign.ts";
/** Who is in the open campaign, and who has the tray. */
export interface Seats {
  /** Every sheet but Guest, with those who are offstage. Only a view that is the GM's alone may show these. */
  all: ReadonlySignal<Sheet[]>;
  /** Those on stage. The same array until a sheet changes, so that a roll redraws only the felt. */
  party: ReadonlySignal<Sheet[]>;
  /** The party, and Guest. */
  everyone: ReadonlySignal<Sheet[]>;
  /** On a player's phone at a live table, the ids of its own characters. */
  plays: ReadonlySignal<string[] | undefined>;
  /** Those whom this phone rolls for. */
  own: ReadonlySignal<Sheet[]>;
  selected: ReadonlySignal<Sheet>;
  select(id: string): void;
  /** From now on, the tray goes to whoever's turn comes up. */
  followTurns(): void;
}

export function createSeats({ state, snapshot, prefs, setPrefs }: OpenCampaign): Seats {
  /** This tab's own choice, so that two tabs can roll for two characters. */
  const chosenId = signal<string>();
  let lastParty: Sheet[] = [];
  const party = computed(() => {
    const sheets = onStageOf(state.value);
    const isSame = sheets.length === lastParty.length && sheets.every((sheet, seat) => sheet === lastParty[seat]);
    if (!isSame) lastParty = sheets;
    return lastParty;
  });
  const guest = computed(() => sheetOf(state.value, GUEST.id));
  const everyone = computed(() => [...party.value, guest.value]);
  // Each read of storage makes a new list, which would redraw the tray.
  const playsText = computed(() => snapshot.value.bookkeeping.plays?.join());
  const plays = computed(() => playsText.value?.split(",").filter(Boolean));
  const own = computed(() =>
    everyone.value.filter(({ id, kind }) => kind === "guest" || (plays.value?.includes(id) ?? true)),
  );
  const selected = computed(() => {
    const id = chosenId.value ?? prefs.value.selected;
    return own.value.find((sheet) => sheet.id === id) ?? (own.value.find(({ townsfolk }) => !townsfolk) as Sheet);
  });

  function select(id: string): void {
    chosenId.value = id;
    if (id !== prefs.peek().selected) void setPrefs({ selected: id });
  }

  function followTurns(): void {
    const turn = computed(() => state.value.fight && `${state.value.fight.round} ${state.value.fight.turn}`);
    let seen = turn.peek();
    turn.subscribe((now) => {
      const { fight } = state.peek();
      if (now !== seen && fight && own.peek().some(({ id }) => id === fight.turn)) select(fight.turn);
      seen = now;
    });
  }

  return { all: computed(() => partyOf(state.value)), party, everyone, plays, own, selected, select, followTurns };
}
