import type { JSX } from "preact";
import { CLASS_NAMES, holds, type Investigator, STAT_NAMES, STATS, STATUS_NAMES } from "../../../murky/investigator.ts";

const PARCEL = { unvisited: "not visited", visited: "parcel awaited", collected: "parcel collected" };

/** The investigator's stats, statuses and errands. */
export const Standing = ({ investigator }: { investigator: Investigator }): JSX.Element => (
  <div class="standing">
    <section class="investigator" aria-label="Investigator">
      <h2>{investigator.classStat === null ? "A stranger" : CLASS_NAMES[investigator.classStat]}</h2>{" "}
      {STATS.map((stat) => (
        <p
          key={stat}
          class={`stat${holds(investigator, stat) ? " ailing" : ""}${stat === investigator.classStat ? " calling" : ""}`}
        >
          <small>{STAT_NAMES[stat]}</small> <b>{investigator.stats[stat] || "?"}</b>{" "}
        </p>
      ))}
      {STATS.map((stat) => (
        <small key={stat} class="status">
          {holds(investigator, stat) && `${STATUS_NAMES[stat]} `}
        </small>
      ))}
    </section>
    <p class="errands">
      <span>Post Office: {PARCEL[investigator.postOffice]}</span>{" "}
      <span>Crenshaw’s gift: {investigator.giftTaken ? "taken" : "unclaimed"}</span>
    </p>
  </div>
);
