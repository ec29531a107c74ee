import "fake-indexeddb/auto";
import { askOf } from "../../../src/murky/engine.ts";
import { replay } from "../../../src/murky/game.ts";
import { rollInvestigator, search } from "../../../src/murky/play.ts";
import { readBackup } from "../../../src/storage/backup.ts";
import { act, loadCurrent, table, undoTable } from "../../../src/storage/current.ts";
import { seal } from "../../../src/storage/envelope.ts";
import { incomingFrom } from "../../../src/storage/incoming.ts";
import { restore } from "../../../src/storage/restore.ts";
import { eraseEverything, performDurably, query } from "../../../src/storage/session.ts";
import { playSolo, readSolo } from "../../../src/storage/solo.ts";
import { randomAction } from "../../support/random-play.ts";

/** The second read waits behind whatever the first set off. */
export async function settle() {
  await loadCurrent();
  await loadCurrent();
}

export async function newPhone() {
  await eraseEverything();
  await settle();
}

export const exported = async () => seal(await query(readBackup(0)));

export async function imported(text, onClash = "keep both") {
  await performDurably(restore(incomingFrom(text).backup, onClash, 1));
  await settle();
}

export async function playTable(upTo, steps, afterEach = () => {}) {
  for (let step = 0; step < steps; step++) {
    const action = upTo(10) === 1 ? { type: "undo" } : randomAction(table.value, upTo);
    await afterEach(action, await (action.type === "undo" ? undoTable() : act(action)));
  }
}

export async function playCounty(upTo, steps) {
  for (let step = 0; step < steps; step++) {
    const { game } = (await query(readSolo)).parts;
    const state = game && replay(game).state;
    const ask = state && askOf(state);
    if (!ask || ask.kind === "nothing") {
      await playSolo({ type: "newGame", gentler: upTo(4) === 1, answers: rollInvestigator(upTo), typed: false });
    } else {
      const answers = ask.kind === "choice" ? ask.options[0] : search(state, upTo);
      await playSolo({ type: "answer", seen: game, answers, typed: false });
    }
  }
}
