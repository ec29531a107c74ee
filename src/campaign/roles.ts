import { isPlayed } from "../small-towns/sheet.ts";
import type { CampaignChange, CampaignState, SheetPart } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { kindOfPart } from "./part-fields.ts";

/** What a player does at someone else's table, besides keeping their own sheets. */
const FOR_PLAYERS = ["roll", "amend", "loose", "rerollLoose", "answerCall", "passTurn", "endFight"];

/** Play, as against preparing for it: these are told to everyone, whatever they change. */
const IN_THE_OPEN = [
  ...FOR_PLAYERS,
  ...["damage", "setLevel", "fear", "buyOffFear", "giveBack", "rest", "hit", "dismissHit"],
  ...["addSheets", "removeSheet", "bringOnStage", "sendOffstage", "groupRoll", "settleGroup"],
  ...["initiative", "leaveFight", "moveEarlier", "callForRoll", "settleCall", "nameCampaign", "setHouseRule"],
];

/** Refuses a change that is the GM's to make, or another player's. */
export function demandPlayersOwn(plays: string[], type: string, state: CampaignState, { parts }: CampaignChange): void {
  for (const part of Object.keys(parts)) {
    if (kindOfPart(part) === "sheet") {
      const [was, is] = [state[part as SheetPart], parts[part as SheetPart]];
      const isOwn = was ? plays.includes(was.id) || was.kind === "guest" : !is || isPlayed(is);
      demand(isOwn, was && isPlayed(was) ? `${was.name} is not played on this phone.` : "That is up to the GM.");
    } else {
      const isThisPhones = part === "felt" || kindOfPart(part) === "log";
      demand(isThisPhones || FOR_PLAYERS.includes(type), "That is up to the GM.");
    }
  }
}

/** Marks an entry that tells only of the town, the GM's own cards, or the notes in the log. */
export function markingPreparation(type: string, state: CampaignState, change: CampaignChange): CampaignChange {
  const { entry, parts } = change;
  const isOfPlayers = Object.keys(parts).some((part) => {
    const sheet = kindOfPart(part) === "sheet" && (parts[part as SheetPart] ?? state[part as SheetPart]);
    return sheet && isPlayed(sheet);
  });
  const isOpen = !entry || entry.story || entry.note || isOfPlayers || IN_THE_OPEN.includes(type);
  return isOpen ? change : { ...change, entry: { ...entry, backstage: true } };
}
