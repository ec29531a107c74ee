import type { JSX } from "preact";
import { replay } from "../../../murky/game.ts";
import { CLASS_NAMES } from "../../../murky/investigator.ts";
import { inRotation, personaOf } from "../../../murky/persona.ts";
import { summaryOf } from "../../../murky/record.ts";
import type { PastGame } from "../../../state/past-games.ts";
import { dateOf } from "../../kit/dates.ts";
import { dateOfDay, endingName, marksOf } from "./labels.ts";

const BUST = "M8 60q1-13 17-16l1-6q-6-4-6-14 0-12 10-12t10 12q0 10-6 14l1 6q16 3 17 16z";

/** Hats and hair. */
const CROWNS = [
  "M11 20q9 0 9-4l2-9q8 3 16 0l2 9q0 4 9 4-19 5-38 0",
  "M30 10q13 0 13 15 0 9 3 13-16 5-32 0 3-4 3-13 0-15 13-15",
  "M19 21q-1-11 11-11 10 0 11 8l8 4z",
  "M19 24q-2-12 7-13a5 5 0 1 1 8 0q9 1 7 13z",
  "M15 20q4 0 4-3 1-10 11-10t11 10q0 3 4 3-15 4-30 0",
  "M19 29q-7-3-3-9-2-8 5-9 4-6 10-3 7-2 9 4 7 2 4 9 3 6-3 8z",
  "M19 24q-3-13 7-14 7-3 16 0-2 2-1 14z",
];

/** By class: a bandolier, spectacles, a collar and tie. */
const TOKENS = [
  "M18 47l18 13M21 46l19 14",
  "M29 26a3 3 0 1 0 0 .1h2a3 3 0 1 0 0-.1",
  "M25 44l5 5 5-5M30 49l-2 11M30 49l2 11",
];

export function Poster({ at, game }: PastGame): JSX.Element {
  const { name, look } = personaOf(game);
  const { state, turn } = replay(game);
  const { classStat, stats } = state.investigator;
  const ending = summaryOf(game)?.ending;
  const [kind, banner] = ending
    ? ending === "won"
      ? ["found", "Came back"]
      : ["gone", "Missing"]
    : ["unfinished", "Unfinished"];
  return (
    <a class={`poster ${kind}`} href={`#/murky/story/${game.id}`} style={{ "--tilt": (look % 5) - 2 }}>
      <strong>{banner}</strong>{" "}
      <svg viewBox="0 0 60 60" aria-hidden="true">
        <path d={BUST} />
        <path d={inRotation(CROWNS, look)} />
        {classStat !== null && <path class="token" d={TOKENS[classStat]} />}
      </svg>
      <b>{name}</b>{" "}
      <span>
        {classStat === null ? "A stranger" : CLASS_NAMES[classStat]}, turn {turn}
      </span>{" "}
      <span>{ending ? endingName(ending) : `Stats ${stats.map((stat) => stat || "?").join(", ")}`}</span>{" "}
      <span>{[game.daily ? dateOfDay(game.daily.day) : dateOf(at), ...marksOf(game)].join(", ")}</span>
    </a>
  );
}
