import { expect, test } from "vitest";
import { actionMakers, randomAction } from "../../support/random-play.ts";
import { seeded } from "../../support/seeded.ts";
import { newTable } from "../support/table.ts";

const HOUR = 3_600_000;

/** What is fought over at a table, made more often than the rest. */
const CONTESTED = "roll damage fear setAge writeCard removeSheet initiative passTurn callForRoll answerCall".split(" ");

/** A player can act only for their own, so they are offered little else. */
function actionFor(member, upTo) {
  const { plays, logged } = member.tab.bookkeeping;
  const isOffered = ([part]) => !plays || !part.startsWith("sheet/") || plays.includes(part.slice(6)) || upTo(4) === 1;
  const state = plays ? Object.fromEntries(Object.entries(member.state).filter(isOffered)) : member.state;
  if (upTo(2) === 1) return randomAction(state, upTo, logged);
  const type = CONTESTED[upTo(CONTESTED.length) - 1];
  return { type, ...actionMakers(state, upTo, logged)[type]() };
}

test.each(Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => seed + 1))(
  "any actions, undos, partings and reunions end in one valid state, with every roll on every phone (seed %i)",
  async (seed) => {
    const upTo = seeded(seed);
    const { table } = await newTable([HOUR, -HOUR]);
    const apart = new Set();
    for (let step = 0; step < 120; step++) {
      const member = table.members[upTo(3) - 1];
      const draw = upTo(40);
      const sheets = member.app.seats.party.value.filter(({ monster }) => !monster);
      if (draw <= 4) apart.delete(member) || apart.add(member);
      else if (draw <= 9) await member.undo(draw <= 7 ? "undo" : "redo");
      else if (draw === 10) table.restart();
      else if (draw === 11 && member.name !== "gm" && sheets.length)
        await member.play(sheets[upTo(sheets.length) - 1].id);
      else await member.act(actionFor(member, upTo));
      // Now and then a phone dies before it has shared.
      if (upTo(6) > 1) await member.exchange({ isApart: apart.has(member) });
    }
    await table.settle();

    const late = await table.join("late");
    await table.settle();
    const rollsOf = async (member, isOwn) =>
      (await member.tab.log()).flatMap(({ roll, from, undone }) =>
        roll && !(isOwn && from) ? `${roll.id} ${undone}` : [],
      );
    const [, ...players] = table.members;
    const playersRolls = (await Promise.all(players.map((player) => rollsOf(player, true)))).flat();
    for (const member of table.members) {
      await member.tab.idle();
      expect(member.shared).toEqual(late.shared);
      expect(member.app.troubles.damagedRecords.value).toBe(0);
      expect(
        member.state.fight?.order.filter(({ sheet }) => sheet !== "guest" && !member.state[`sheet/${sheet}`]) ?? [],
      ).toEqual([]);
      expect(await rollsOf(member)).toEqual(expect.arrayContaining(playersRolls));
    }
  },
  30_000,
);
