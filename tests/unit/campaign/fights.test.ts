import { describe, expect, test } from "vitest";
import { bindCampaignAction } from "../../../src/campaign/actions.ts";
import { sheetParts } from "../../../src/campaign/campaign-state.ts";
import { waitingHit } from "../../../src/campaign/rolls.ts";
import { isDecided, usualAim } from "../../../src/campaign/turns.ts";
import { focusDice } from "../../../src/small-towns/focus.ts";
import { ownMonster } from "../../../src/small-towns/monsters.ts";
import { newSheet } from "../../../src/small-towns/sheet.ts";

const DICE = { focusDice: [], fearDice: [], modifier: 0, typed: false };

function table() {
  const sheets = [
    { ...newSheet("ott", "adult", "Ott", focusDice(2, 2, 1)), weapon: "Sharp" },
    newSheet("maya", "child", "Maya", focusDice(1, 1, 1)),
    ownMonster("wolf", "Wolf", []),
    ownMonster("crow", "Crow", []),
  ];
  let count = 0;
  const self = {
    state: sheetParts(sheets),
    act(action) {
      const change = bindCampaignAction(action).apply(self.state, { id: `act${++count}`, at: count });
      self.state = { ...self.state, ...change.parts };
      return change;
    },
    sheet: (id) => self.state[`sheet/${id}`],
    order: () => self.state.fight.order.map(({ sheet }) => sheet),
    join: (scores) =>
      self.act({
        type: "initiative",
        fighters: [
          ...(self.state.fight?.order ?? []),
          ...Object.entries(scores).map(([sheet, called]) => ({ sheet, called, rolls: [] })),
        ],
      }),
    attack: (sheet, target, base = [4, 5], weapon = "Blunt") =>
      self.act({ type: "roll", sheet, base, ...DICE, aim: { target, weapon } }),
    pass: () => self.act({ type: "passTurn", from: self.state.fight.turn }),
    aimOf: (id) => usualAim(self.state, self.state.fight, self.sheet(id)),
  };
  return self;
}

function fight() {
  const game = table();
  game.join({ ott: 9, wolf: 8, crow: 7, maya: 6 });
  return game;
}

describe("a rolled hit", () => {
  test.each([
    { type: "roll", sheet: "maya", base: [1, 2], ...DICE },
    { type: "passTurn", from: "ott" },
    { type: "endFight" },
  ])("is not dropped by $type", (action) => {
    const game = fight();
    game.attack("ott", "wolf");
    expect(() => game.act(action)).toThrow("Apply or dismiss Ott’s hit first");
    game.act({ type: "dismissHit", roll: game.state.felt.id });
    game.act(action);
    expect(game.sheet("wolf").level).toBe("Healthy");
  });

  test.each([
    [{ type: "damage", sheet: "wolf", amount: 1 }, false],
    [{ type: "setLevel", sheet: "wolf", level: "Gone" }, false],
    [{ type: "hit", cause: "Car impact", harms: [{ sheet: "wolf", from: "Healthy", to: "Gone" }] }, false],
    [{ type: "damage", sheet: "crow", amount: 1 }, true],
    [{ type: "leaveFight", sheet: "ott" }, true],
  ])("after %j still waits: %s", (action, waits) => {
    const game = fight();
    game.attack("ott", "wolf");
    game.act(action);
    expect(!!waitingHit(game.state)).toBe(waits);
  });

  test("is applied and passes the turn in one step, leaving an empty felt", () => {
    const game = fight();
    game.attack("ott", "wolf");
    const harms = [{ sheet: "wolf", from: "Healthy", to: "Gone" }];
    game.act({ type: "hit", cause: "Blunt hit", roll: game.state.felt.id, harms, endsTurnOf: "ott" });
    expect([game.state.fight.turn, game.state.felt]).toEqual(["crow", undefined]);
  });

  test.each([
    ["a miss", "wolf", [1, 2]],
    ["an attack with no target", undefined, [6, 5]],
  ])("is not what %s leaves", (_, target, base) => {
    const game = fight();
    game.attack("ott", target, base);
    expect(waitingHit(game.state)).toBeUndefined();
  });
});

test("the usual aim is the last target, or else the attacker, or else the first enemy", () => {
  const game = fight();
  expect([game.aimOf("ott"), game.aimOf("wolf")]).toEqual([
    { target: "wolf", weapon: "Sharp" },
    { target: "ott", weapon: "Blunt" },
  ]);
  game.attack("ott", "crow", [1, 2], "Ballistic");
  game.pass();
  game.pass();
  game.attack("crow", "maya", [1, 2]);
  game.pass();
  expect([game.aimOf("ott"), game.aimOf("maya").target]).toEqual([{ target: "crow", weapon: "Ballistic" }, "crow"]);
  game.act({ type: "setLevel", sheet: "crow", level: "Gone" });
  expect([game.aimOf("ott").target, isDecided(game.state, game.state.fight, game.sheet("ott"))]).toEqual([
    "wolf",
    false,
  ]);
  game.act({ type: "setLevel", sheet: "wolf", level: "Gone" });
  expect(isDecided(game.state, game.state.fight, game.sheet("ott"))).toBe(true);
});

test("an order set by hand outlasts a latecomer", () => {
  const game = table();
  game.join({ ott: 9, wolf: 8, maya: 6 });
  game.act({ type: "moveEarlier", sheet: "maya" });
  game.join({ crow: 10 });
  expect([game.order(), game.state.fight.turn]).toEqual([["crow", "ott", "maya", "wolf"], "ott"]);
});

test.each(["leaveFight", "removeSheet", "sendOffstage"])("a fight that %s ends says so", (type) => {
  const game = table();
  game.join({ wolf: 8 });
  expect(game.act({ type, sheet: "wolf" }).remark).toMatch(/ended the fight/);
  expect(game.state.fight).toBeUndefined();
});

test.each([
  [{ partialPasses: false, costs: "fear" }, [1, "Healthy", 1, "Healthy"]],
  [{ focus: "Run", partialPasses: true, costs: "damage" }, [0, "Healthy", 0, "Scraped Up"]],
  [{ focus: "Run", partialPasses: false, costs: "nothing" }, [0, "Healthy", 0, "Healthy"]],
])("a group roll of %j costs only those who fail it, once", (called, left) => {
  const game = table();
  const rolls = [
    { sheet: "ott", base: [3, 4], ...DICE },
    { sheet: "maya", base: [1, 3], ...DICE },
  ];
  game.act({ type: "groupRoll", test: called, rolls });
  expect(() => game.act({ type: "groupRoll", test: called, rolls })).toThrow("Apply or dismiss");
  const settle = { type: "settleGroup", group: game.state.group.id, applies: true };
  game.act(settle);
  expect(["ott", "maya"].flatMap((id) => [game.sheet(id).fear, game.sheet(id).level])).toEqual(left);
  expect(() => game.act(settle)).toThrow("already been dealt with");
});
