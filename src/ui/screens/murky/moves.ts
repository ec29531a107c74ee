import type { SoloAction, SoloGame } from "../../../campaign/solo.ts";
import { rollDie } from "../../../dice/roll.ts";
import { dealer } from "../../../murky/daily.ts";
import { type Die, rollInvestigator } from "../../../murky/play.ts";
import { summaryOf } from "../../../murky/record.ts";
import type { App } from "../../../state/app.ts";
import { soloOf } from "../../../state/solo.ts";
import type { Impact } from "../../../tumble/paths.ts";
import { go } from "../../kit/route.ts";
import { toast } from "../../kit/toast.tsx";
import { playImpacts } from "../../parts/dice/feedback.ts";
import { findSeed, seedsTried } from "./ask-solver.ts";

const fairDie: Die = () => rollDie();

/** The dice for a game's next move. */
export const dieFor = (game: SoloGame): Die => (game.daily ? dealer(game.daily.seed, game) : fairDie);

/** A day's county deals its dice, whatever the setting. */
export const usesOwnDice = ({ prefs }: App, game: SoloGame): boolean => prefs.value.ownDice && !game.daily;

const A_DIE_ON_A_TABLE: Impact[] = [
  { ms: 0, force: 0.7 },
  { ms: 110, force: 0.35 },
];

let saving = false;

async function save(app: App, action: SoloAction, isSilent = false): Promise<boolean> {
  // A tap that beats the last one's save would answer a question that is no longer being asked.
  if (saving) return false;
  saving = true;
  const saved = await soloOf(app).play(action);
  saving = false;
  if (saved && !isSilent) playImpacts(app, A_DIE_ON_A_TABLE);
  return saved;
}

/** Puts another game in play, and says where an unfinished one has gone. */
async function switchGame(app: App, action: SoloAction, isSilent?: boolean): Promise<void> {
  const left = soloOf(app).snapshot.peek()?.parts.game;
  if ((await save(app, action, isSilent)) && left && !summaryOf(left)) toast("Your last game waits under Past games.");
}

export function newGame(app: App): Promise<void> {
  const { gentler, ownDice: typed } = app.prefs.value;
  return switchGame(app, { type: "newGame", gentler, typed, answers: typed ? "" : rollInvestigator(fairDie) }, typed);
}

export async function carryOn(app: App, game: SoloGame): Promise<void> {
  if (game.id !== soloOf(app).snapshot.peek()?.parts.game?.id) await switchGame(app, { type: "resume", game }, true);
  go("murky");
}

/** Starts a day's county, or carries on a first try at it that was left unfinished. */
export async function playDay(app: App, day: number): Promise<void> {
  const solo = soloOf(app);
  const first = await solo.tryOnRecord(day);
  if (first && !summaryOf(first)) return carryOn(app, first);
  go("murky");
  if (seedsTried.peek() !== undefined) return;
  const late = day < solo.today();
  if (!first) seedsTried.value = 0;
  const seed = first?.daily?.seed ?? (await findSeed(day));
  if (seed === undefined) toast("That county could not be worked out. Reload, and try again.");
  else await switchGame(app, { type: "tryDay", day, seed, late });
  seedsTried.value = undefined;
}

/** A `thrown` die makes its own sound. */
export function answer(app: App, game: SoloGame, answers: string, how?: "typed" | "thrown"): Promise<boolean> {
  const seen = { id: game.id, answers: game.answers };
  return save(app, { type: "answer", seen, answers, typed: how === "typed" }, !!how);
}
