import { expect, test } from "vitest";
import { unamended } from "../../../src/campaign/amend.ts";
import { findSheet } from "../../../src/campaign/campaign-state.ts";
import { outcomeOf, totalOf } from "../../../src/small-towns/test.ts";
import { seeded } from "../../support/seeded.ts";
import { newPhone } from "../support/phone.ts";

const ROLL = { type: "roll", sheet: "guest", base: [3, 4], focusDice: [], fearDice: [], modifier: 0, typed: false };

const amend = (phone, changes) => phone.act({ type: "amend", ...unamended(phone.state.felt), ...changes });
const marks = async (phone) => (await phone.log()).map(({ amended }) => !!amended);

test("the roll's own entry is marked, past later ones and after an import, and Undo unmarks it", async () => {
  const first = await newPhone();
  for (const action of [ROLL, ROLL, ROLL]) await first.act(action);
  await first.app.campaign.undo();
  await first.act({ type: "damage", sheet: "guest", amount: 1 });
  const phone = await newPhone();
  await phone.import(await first.exported());
  await amend(phone, { modifier: 1 });
  expect(await marks(phone)).toEqual([false, true, false, false, false]);
  await phone.app.campaign.undo();
  expect(await marks(phone)).toEqual([false, false, false, false, false]);
});

test("whatever has happened since, an amendment that changes nothing is taken and changes nothing", async () => {
  let tried = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const phone = await newPhone();
    await phone.playCampaign(seeded(seed), 60, async () => {
      const { felt, ...rest } = phone.state;
      if (!felt || !findSheet(rest, felt.sheet)) return;
      expect(await amend(phone)).toBe(true);
      const { felt: amended, ...restAfter } = phone.state;
      expect(restAfter).toEqual(rest);
      const gist = (roll) => [totalOf(roll), outcomeOf(roll), roll.level, roll.typed, !!roll.settled];
      expect(gist(amended)).toEqual(gist(felt));
      tried++;
    });
  }
  expect(tried).toBeGreaterThan(200);
});
