import { findSheet, partyOf } from "../../src/campaign/campaign-state.ts";
import { diceIn } from "../../src/dice/handful.ts";
import { LOOSE_SIDES } from "../../src/dice/loose.ts";
import { FOCUSES, focusDice } from "../../src/small-towns/focus.ts";
import { LEVELS } from "../../src/small-towns/health.ts";
import { stillTied } from "../../src/small-towns/initiative.ts";
import { BOOK_MONSTERS, bookMonster } from "../../src/small-towns/monsters.ts";
import { newSheet } from "../../src/small-towns/sheet.ts";
import { TOWN_TABLES, WEAPONS } from "../../src/small-towns/terms.ts";
import { lookUp } from "../../src/small-towns/town-tables.ts";

export const TEXTS = [
  "Maya",
  "José Ñúñez",
  "李小龙",
  "مريم",
  "👨‍👩‍👧‍👦",
  "<img src=x>",
  "**a** [b](c)",
  "__proto__",
  "\uFFFD",
  'a\\b"c',
];

/** Makers of every kind of action, plausible but not always allowed. `upTo(n)` gives a whole number from 1 to n. */
export function actionMakers(state, upTo, logged = 1) {
  const one = (items) => items[upTo(items.length) - 1];
  const yes = () => upTo(2) === 1;
  const dice = (count) => Array.from({ length: count }, () => upTo(6));
  const id = () => `id${upTo(1e9)}`;
  const ids = ["guest", ...partyOf(state).map((sheet) => sheet.id)];
  const sheet = one(ids);
  const some = () => ids.filter(yes);
  const focus = one(FOCUSES);
  const text = one(TEXTS);
  const edit = one(["a", "b", "c"]);
  const choices = { focus, modifier: upTo(5) - 3, specialty: yes() ? text : undefined, typed: upTo(5) === 1 };
  const entry = (name = one(TOWN_TABLES)) => {
    const faces = dice(name === "Location" ? 1 : 2);
    return { id: id(), table: name, name: lookUp(name, faces), dice: faces };
  };
  const town = () => ({
    id: id(),
    name: text,
    notes: "",
    secretNotes: text,
    entries: TOWN_TABLES.map((name) => entry(name)),
  });
  const sides = (fields) => Object.fromEntries(fields.map((field) => [field, one(["mine", "theirs", "both"])]));
  const initiativeRoll = (who) => ({ base: dice(2), focusDice: [], fearDice: dice(findSheet(state, who)?.fear) });
  const withoutTies = (fighters) => {
    const tied = stillTied(fighters);
    if (!tied.length) return fighters;
    return withoutTies(
      fighters.map((f) => (tied.includes(f) ? { ...f, rolls: [...f.rolls, initiativeRoll(f.sheet)] } : f)),
    );
  };
  const looseGroup = () => ({
    count: upTo(3),
    sides: one(LOOSE_SIDES),
    ...(yes() && { subtracted: true }),
    ...(yes() && { keep: { count: 1, lowest: yes() } }),
  });
  const order = state.fight?.order ?? [];
  return {
    roll: () => ({
      sheet,
      ...choices,
      base: dice(2),
      focusDice: dice(upTo(2) - 1),
      fearDice: dice(6),
      aim: upTo(4) === 1 ? { target: one([...ids, undefined]), weapon: one(WEAPONS) } : undefined,
    }),
    amend: () => ({
      roll: state.felt?.id ?? "none",
      sheet,
      ...choices,
      focusCount: upTo(2) - 1,
      fear: upTo(3) - 1,
      focusDice: dice(1),
      fearDice: dice(2),
      corrections: upTo(4) === 1 ? { "base-1": upTo(6) } : undefined,
    }),
    loose: () => ({
      roll: {
        dice: diceIn({ groups: [looseGroup(), looseGroup()] }).map((die) => ({ ...die, face: upTo(die.sides) })),
        modifier: upTo(3) - 2,
        typed: false,
      },
    }),
    rerollLoose: () => ({ roll: state.loose?.[0].id, die: upTo(3) - 1, face: upTo(3), typed: yes() }),
    damage: () => ({ sheet, amount: one([1, -1]) }),
    setLevel: () => ({ sheet, level: one(LEVELS) }),
    fear: () => ({ sheets: some(), amount: one([1, 1, -1, -6]) }),
    buyOffFear: () => ({ sheet, focus }),
    markSpent: () => ({ sheet, focus }),
    giveBack: () => ({ sheets: some(), focus: yes() ? focus : undefined }),
    rest: () => ({ heal: one(["none", "one level", "fully"]), clearsFear: yes() }),
    addSheets: () => ({
      sheets: [
        yes()
          ? bookMonster(id(), one(BOOK_MONSTERS))
          : newSheet(id(), one(["child", "adult"]), text, focusDice(...dice(3))),
      ],
    }),
    removeSheet: () => ({ sheet }),
    receiveSheet: () => ({ sheet: newSheet(id(), "adult", text, focusDice(1, 2, 2)) }),
    updateSheet: () => ({
      received: {
        ...newSheet(sheet, one(["child", "adult"]), text, focusDice(1, 2, 2)),
        level: one(LEVELS.slice(2)),
        card: { notes: text },
      },
      sides: sides(["name", "kind", "level", "ratings", "spent", "notes"]),
    }),
    writeCard: () => ({ sheet, field: one(["name", "notes", "specialty1"]), text, edit: id() }),
    rate: () => ({ sheet, focus, amount: one([1, -1]) }),
    setAge: () => ({ sheet, age: one(["child", "adult"]) }),
    setLook: () => ({ sheet, ...(yes() ? { part: "emblem", to: "owl" } : { part: "color", to: "teal" }) }),
    setTrackLevel: () => ({ sheet, level: one(LEVELS), on: yes() }),
    labelLevel: () => ({ sheet, level: one(LEVELS), text, edit: id() }),
    setMonsterKind: () => ({ sheet, kind: "The Demon", on: yes() }),
    setWeapon: () => ({ sheet, weapon: one(WEAPONS) }),
    setDefense: () => ({ sheet, defense: one(["resists", "weakTo"]), weapon: one(WEAPONS), on: yes() }),
    addPower: () => ({ sheet, power: id() }),
    writePower: () => ({ sheet, power: "first", field: one(["name", "text"]), text, edit: id() }),
    setPowerTest: () => ({
      sheet,
      power: "first",
      test: yes() ? { focus, partialPasses: yes(), costs: "damage", targetsAll: yes() } : undefined,
    }),
    removePower: () => ({ sheet, power: "first" }),
    addOmen: () => ({ sheet }),
    writeOmen: () => ({ sheet, omen: upTo(3) - 1, text, edit: id() }),
    showOmen: () => ({ sheet, omen: upTo(3) - 1, shown: yes() }),
    removeOmen: () => ({ sheet, omen: upTo(3) - 1 }),
    initiative: () => ({
      fighters: withoutTies([
        ...order,
        ...some()
          .filter((who) => !order.some((fighter) => fighter.sheet === who))
          .map((who) => ({
            sheet: who,
            ...(yes() ? { rolls: [initiativeRoll(who)] } : { called: upTo(12), rolls: [] }),
          })),
      ]),
    }),
    bringOnStage: () => ({ sheets: ids }),
    sendOffstage: () => ({ sheet }),
    passTurn: () => ({ from: state.fight?.turn ?? sheet }),
    leaveFight: () => ({ sheet }),
    moveEarlier: () => ({ sheet: one(order)?.sheet ?? sheet }),
    dismissHit: () => ({ roll: state.felt?.id ?? "none" }),
    groupRoll: () => ({
      test: { focus: yes() ? focus : undefined, partialPasses: yes(), costs: one(["fear", "damage", "nothing"]) },
      cause: yes() ? { name: text, effect: text } : undefined,
      rolls: some().map((who) => ({ sheet: who, ...choices, base: dice(2), focusDice: [], fearDice: dice(6) })),
    }),
    settleGroup: () => ({ group: state.group?.id ?? "none", applies: yes() }),
    callForRoll: () => ({
      test: yes() ? { focus, partialPasses: yes(), costs: one(["fear", "damage", "nothing"]) } : undefined,
      cause: yes() ? { name: text, effect: text } : undefined,
      sheets: some(),
    }),
    answerCall: () => ({
      call: state.call?.id ?? "none",
      rolls: [{ sheet: one(state.call?.sheets ?? ids), ...choices, base: dice(2), focusDice: [], fearDice: dice(6) }],
    }),
    settleCall: () => ({ call: state.call?.id ?? "none", applies: yes() }),
    endFight: () => ({}),
    hit: () => ({ cause: "Car impact", harms: [{ sheet, from: findSheet(state, sheet).level, to: one(LEVELS) }] }),
    setTown: () => ({ town: town() }),
    rollTown: () => ({ town: town() }),
    updateTown: () => {
      const received = { ...town(), id: state.town?.id };
      return { received, sides: sides(["name", "secretNotes", ...received.entries.map((one) => `entry/${one.id}`)]) };
    },
    suggestName: () => ({ name: text }),
    putTownEntry: () => ({ entry: entry() }),
    removeTownEntry: () => ({ entry: one(state.town?.entries ?? [])?.id }),
    writeTown: () => ({ field: one(["name", "notes", "secretNotes", "premise"]), text, edit: id() }),
    suggestPremise: () => ({}),
    suggestEntryTitle: () => ({ entry: one(state.town?.entries ?? [])?.id, title: text }),
    writeTownEntry: () => ({
      entry: one(state.town?.entries ?? [])?.id,
      field: one(["title", "notes", "fearEffect"]),
      text,
      edit: id(),
    }),
    setEntryKnown: () => ({ entry: one(state.town?.entries ?? [])?.id, known: yes() }),
    nameCampaign: () => ({ text, edit }),
    setHouseRule: () => ({ rule: one(["naturalCriticals", "noFocusWhileAfraid"]), on: yes() }),
    addNote: () => ({ text, sheets: some() }),
    editNote: () => ({ number: logged + 1 - upTo(2), text }),
    deleteNote: () => ({ number: logged + 1 - upTo(2) }),
  };
}

const FAVORED = [
  "roll",
  "roll",
  "roll",
  "amend",
  "amend",
  "addSheets",
  "addSheets",
  "addNote",
  "addNote",
  "sendOffstage",
];

/** `logged` is how many entries the log has. */
export function randomAction(state, upTo, logged) {
  const makers = actionMakers(state, upTo, logged);
  const types = [...Object.keys(makers), ...FAVORED];
  const type = types[upTo(types.length) - 1];
  return { type, ...makers[type]() };
}
