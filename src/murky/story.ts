import { epitaphOf } from "./epitaphs.ts";
import type { Game } from "./game.ts";
import { CREATURE_STRENGTH, STAT_NAMES } from "./investigator.ts";
import { type Line, narrate } from "./narration.ts";
import type { NamedGame } from "./persona.ts";
import { personaOf } from "./persona.ts";
import { PLACE_NAMES } from "./places.ts";
import { summaryOf } from "./record.ts";
import type { Place } from "./steps.ts";

/** Exactly why the game was won or lost. Null while it is unfinished. */
export function verdictOf(game: Game): string | null {
  const summary = summaryOf(game);
  if (!summary) return null;
  const { ending, turns } = summary;
  const { die, place, round } = narrate(game)
    .flatMap(({ lines }) => lines)
    .at(-1) as Line;
  const where = `on turn ${turns} (${PLACE_NAMES[place as Place]})`;
  if (ending === "won") return `You won ${where}: the Creature was Beaten, Outsmarted and Dominated in one Conflict.`;
  if (ending === "overwhelmed") return `You lost ${where}: one Conflict left you Wounded, Traumatized and Horrified.`;
  const blow = round
    ? `a ${STAT_NAMES[round.stat]} total of ${round.total}, short of ${CREATURE_STRENGTH},`
    : `a roll of ${die}`;
  return `You lost ${where}: you were already ${ending}, and ${blow} left you ${ending} again.`;
}

function writeLine({ die, round, reading, text }: Line): string {
  const total = round ? `${STAT_NAMES[round.stat]} total ${round.total}: ` : "";
  return `[${die ?? "choice"}] ${total}${reading}. ${text}`.trim();
}

/** The whole game as plain text, for sharing. */
export function storyOf(game: NamedGame): string {
  const title = `The Creature of Murky County${game.gentler ? " (gentler county)" : ""}`;
  const turns = narrate(game).map(({ lines }, turn) =>
    [turn ? `Turn ${turn}` : "The investigator", ...lines.map(writeLine)].join("\n"),
  );
  const { name, reason } = personaOf(game);
  const ending = summaryOf(game)?.ending;
  const close = ending ? [epitaphOf(game, ending).text, verdictOf(game)] : ["The search goes on."];
  return [title, `${name}. ${reason}`.trim(), ...turns, ...close].join("\n\n");
}
