import { folded } from "../../kit/search.tsx";

/** What a question is wrapped in. */
const FILLERS = new Set(
  `a about after again all am an and any anyone are as at be been before being book but by can cannot cant could did do
  does doesnt doing dont each exactly explain for from get gets getting go goes going got had happen happens has have he
  her him his how i if im in into is isnt it its just long make many me mean means much must my need needs of off on once or
  our out please rule rules say says she should so some someone something take takes tell than that the their them then
  there they this to two up us use used using was we were what whats when where which who why will with work works would you
  your`.split(/\s+/),
);

const IRREGULAR: Record<string, string> = {
  children: "child",
  died: "dead",
  dies: "dead",
  dying: "dead",
  drove: "drive",
  failure: "fail",
  failures: "fail",
  fought: "fight",
  injuries: "injure",
  injury: "injure",
  knives: "knife",
  lost: "lose",
  ran: "run",
  shot: "shoot",
  spent: "spend",
  succeed: "success",
  ties: "tie",
  tied: "tie",
  won: "win",
};

export const wordsIn = (text: string): string[] =>
  folded(text)
    .replace(/'s\b|'/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const isFiller = (word: string): boolean => FILLERS.has(word);

/** The same for a word's plural and verb forms: "raises", "raised" and "raising" are all "rais". */
export const stemOf = (word: string): string =>
  (Object.hasOwn(IRREGULAR, word) ? (IRREGULAR[word] as string) : word)
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=[aeiouy].+)(ing|(?<!e)ed)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)(\p{L})\1$/u, "$1");

/** Whether one letter added, dropped, changed or swapped with the next turns one word into the other. */
export function isSlipFor(typed: string, word: string): boolean {
  let same = 0;
  while (same < typed.length && typed[same] === word[same]) same++;
  const [a, b] = [typed.slice(same), word.slice(same)];
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || `${a[1]}${a[0]}${a.slice(2)}` === b;
}
