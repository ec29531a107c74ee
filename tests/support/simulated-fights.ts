import { focusDice } from "../../src/small-towns/focus.ts";
import { harmTo } from "../../src/small-towns/harm.ts";
import { afterDamage, isBetter } from "../../src/small-towns/health.ts";
import { inInitiativeOrder, nextTurn, stillTied } from "../../src/small-towns/initiative.ts";
import { bookMonster } from "../../src/small-towns/monsters.ts";
import { newSheet, spendFocus, trackOf, usableFocus } from "../../src/small-towns/sheet.ts";
import { MAX_FEAR, outcomeOf, succeeded } from "../../src/small-towns/test.ts";
import { seeded } from "./seeded.ts";

const FIGHTS = 1000;
const LAST_ROUND = 20;
const ROUNDS_PER_POWER = 3;

/** Each rating, with the average damage to the party that it stays under. */
const RATINGS = [
  ["Slight", 1.5],
  ["Serious", 4],
  ["Grave", 10],
  ["Deadly", Infinity],
];

const FACING_FEAR = { partialPasses: true, costs: "fear" };

const partyWith = (bestWeapon) => [
  { ...newSheet("a", "adult", "Armed adult", focusDice(2, 2, 1)), weapon: bestWeapon },
  { ...newSheet("b", "adult", "Adult", focusDice(2, 2, 1)), weapon: "Blunt" },
  { ...newSheet("c", "child", "Child", focusDice(1, 1, 1)), weapon: "Blunt" },
  { ...newSheet("d", "child", "Other child", focusDice(1, 1, 1)), weapon: "Blunt" },
];

/** The party as one fight leaves it, and how many rounds that took. */
function playFight(entry, heroes, upTo) {
  const monsters = Array.from({ length: entry.pack ?? 1 }, (_, index) => bookMonster(`monster${index}`, entry));
  const sheets = new Map([...heroes, ...monsters].map((sheet) => [sheet.id, sheet]));
  const change = (sheet, changes) => sheets.set(sheet.id, { ...sheets.get(sheet.id), ...changes });
  const dice = (count) => Array.from({ length: count }, () => upTo(6));
  const standing = (side) => side.map(({ id }) => sheets.get(id)).filter(({ level }) => level !== "Gone");

  function test(sheet, focus) {
    const count = focus ? Math.min(1, usableFocus(sheet, focus)) : 0;
    change(sheet, spendFocus(sheet, focus, count));
    const rolled = { base: dice(2), focusDice: dice(count), fearDice: dice(sheet.fear) };
    return outcomeOf({ ...rolled, modifier: 0, level: sheet.level, naturalCriticals: false });
  }

  function attack(sheet, victim) {
    change(victim, { level: harmTo(victim, sheet.weapon, test(sheet, "Fight")).levels.at(-1) ?? victim.level });
  }

  function resist(victim, { focus, partialPasses, costs }) {
    const outcome = test(victim, focus);
    if (succeeded(outcome) || (partialPasses && outcome === "Partial Success")) return;
    if (costs === "fear") change(victim, { fear: Math.min(MAX_FEAR, victim.fear + 1) });
    else change(victim, { level: afterDamage(trackOf(victim), victim.level, 1) });
  }

  function takeTurn(sheet, round) {
    if (!sheet.monster) return attack(sheet, standing(monsters)[0]);
    const party = standing(heroes);
    const target = party[upTo(party.length) - 1];
    const called = entry.power.test;
    if (!called || called.costs === "nothing" || round % ROUNDS_PER_POWER !== 1) return attack(sheet, target);
    for (const victim of called.targetsAll ? party : [target]) resist(victim, called);
  }

  for (const hero of heroes) resist(hero, FACING_FEAR);
  const fighters = [...sheets.keys()].map((sheet) => ({ sheet, rolls: [] }));
  for (let tied = fighters; tied.length; tied = stillTied(fighters)) {
    for (const { sheet, rolls } of tied)
      rolls.push({ base: dice(2), focusDice: [], fearDice: dice(sheets.get(sheet).fear) });
  }
  const order = inInitiativeOrder(fighters);
  let fight = { order, round: 1, turn: order[0].sheet };
  for (;;) {
    takeTurn(sheets.get(fight.turn), fight.round);
    const next = nextTurn(fight, (id) => sheets.get(id).level !== "Gone");
    if (!standing(heroes).length || !standing(monsters).length || next.round > LAST_ROUND) break;
    fight = next;
  }
  return { party: heroes.map(({ id }) => sheets.get(id)), rounds: fight.round, won: !standing(monsters).length };
}

/** Averages over the same seeded fights every time. */
function measureDanger(entry, bestWeapon) {
  const upTo = seeded(1);
  const fights = Array.from({ length: FIGHTS }, () => playFight(entry, partyWith(bestWeapon), upTo));
  const mean = (measure) => fights.reduce((total, fight) => total + measure(fight), 0) / FIGHTS;
  const damage = mean(({ party }) => party.reduce((total, one) => total + trackOf(one).indexOf(one.level), 0));
  return {
    danger: RATINGS.find(([, under]) => damage < under)[0],
    damage,
    someoneFalls: mean(({ party }) => party.some(({ level }) => !isBetter(level, "Down"))),
    won: mean(({ won }) => won),
    rounds: mean(({ rounds }) => rounds),
  };
}

/** The cells of the monster's row in `docs/bestiary.md`. */
export function dangerRow(entry) {
  const { danger, damage, someoneFalls, won, rounds } = measureDanger(entry, "Sharp");
  const percent = (share) => `${Math.round(share * 100)}%`;
  const name = entry.pack ? `${entry.name} × ${entry.pack}` : entry.name;
  return [
    name,
    danger,
    damage.toFixed(1),
    percent(someoneFalls),
    percent(won),
    rounds.toFixed(1),
    measureDanger(entry, "Ballistic").damage.toFixed(1),
  ];
}
