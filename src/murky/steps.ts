import { FACES } from "../dice/distribution.ts";
import { type Draft, draftOf, holds, type Investigator, type Stat } from "./investigator.ts";

type Building = "library" | "store" | "police" | "doctor" | "post" | "church";
export type Place = Building | "town" | "road" | "farmhouse" | "creek" | "swamp" | "bottoms" | "crenshaw" | "den";

/** Camp, go on, or raise Physical, Mental or Spiritual. */
export type Choice = "c" | "g" | "p" | "m" | "s";

/** A status names the one suffered twice; "overwhelmed" is all three in one Conflict. */
export type Defeat = "Wounded" | "Traumatized" | "Horrified" | "overwhelmed";
export type Ending = "won" | Defeat;

type PlainDie = "class" | "area" | "building" | "lead" | "wilds" | "mail" | "light" | "search" | "sleep";
type StatDie = "stat" | "test" | "round";

export type Ask =
  | { kind: "die"; purpose: PlainDie }
  | { kind: "die"; purpose: StatDie; stat: Stat }
  | { kind: "choice"; purpose: "camp" | "raise"; options: readonly Choice[] }
  | { kind: "nothing"; purpose: "end"; ending: Ending };

export type GameEvent =
  | { type: "arrive"; place: Place }
  | { type: "day" | "night" | "quiet" | "failed" | "earned" | "camped" | "left" }
  | { type: "expecting" | "noMail" | "parcel" | "gift" | "giftGone" | "vouched" }
  | { type: "conflict" | "tied" | "parted" | "overwhelmed" | "won" }
  | { type: "class" | "test" | "suffered" | "sufferedTwice" | "endured" | "cured" | "marked"; stat: Stat }
  | { type: "rolled" | "raised"; stat: Stat; amount: number };

export interface State {
  readonly step: Step;
  readonly investigator: Investigator;
}

/** Carries an investigator to the next question. Events are built only when given a log, which the solver never gives. */
export type Move = (investigator: Investigator, log?: GameEvent[]) => State;

interface Step {
  readonly id: number;
  readonly ask: Ask;
  /** One character for each legal answer, in the order of `moves`. */
  readonly answers: string;
  readonly moves: readonly Move[];
}

let stepCount = 0;

function stopAt(ask: Ask, answers: readonly (number | Choice)[], moves: readonly Move[]): Move {
  const step: Step = { id: stepCount++, ask, answers: answers.join(""), moves };
  return (investigator) => ({ step, investigator });
}

/** Asks for a die; `moves` has an entry for each face. */
export const roll = (purpose: PlainDie, moves: readonly Move[]): Move => stopAt({ kind: "die", purpose }, FACES, moves);

export const rollFor = (purpose: StatDie, stat: Stat, moveFor: (face: number) => Move): Move =>
  stopAt({ kind: "die", purpose, stat }, FACES, FACES.map(moveFor));

export const choose = (purpose: "camp" | "raise", options: readonly Choice[], moves: readonly Move[]): Move =>
  stopAt({ kind: "choice", purpose, options }, options, moves);

export const end = (ending: Ending): Move => stopAt({ kind: "nothing", purpose: "end", ending }, [], []);

export const tell =
  (event: GameEvent, next: Move): Move =>
  (investigator, log) => {
    log?.push(event);
    return next(investigator, log);
  };

export const when =
  (applies: (investigator: Investigator) => boolean, next: Move, otherwise: Move): Move =>
  (investigator, log) =>
    (applies(investigator) ? next : otherwise)(investigator, log);

/** Goes on with an edited copy of the investigator. */
const change =
  (edit: (draft: Draft) => void, next: Move): Move =>
  (investigator, log) => {
    const draft = draftOf(investigator);
    edit(draft);
    return next(draft, log);
  };

export const set = <Field extends keyof Investigator>(field: Field, value: Investigator[Field], next: Move): Move =>
  change((draft) => {
    draft[field] = value;
  }, next);

export const add = (type: "rolled" | "raised", stat: Stat, amount: number, next: Move): Move =>
  tell(
    { type, stat, amount },
    change((draft) => {
      const stats: [number, number, number] = [draft.stats[0], draft.stats[1], draft.stats[2]];
      stats[stat] += amount;
      draft.stats = stats;
    }, next),
  );

export const whenHeld = (status: Stat, next: Move, otherwise: Move): Move =>
  when((investigator) => holds(investigator, status), next, otherwise);

export const setStatus = (stat: Stat, held: boolean, next: Move): Move =>
  tell(
    { type: held ? "suffered" : "cured", stat },
    change((draft) => {
      draft.statuses = held ? draft.statuses | (1 << stat) : draft.statuses & ~(1 << stat);
    }, next),
  );
