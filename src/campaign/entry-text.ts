import { droppedDice, looseTotal, termsOf } from "../dice/handful.ts";
import type { LooseRoll } from "../dice/loose.ts";
import { arithmeticOf, diceTotal, outcomeIfUnhurt, outcomeOf, totalOf, writeTerms } from "../small-towns/test.ts";
import type { LogEntry, Roll } from "./campaign-state.ts";

function rollCircumstances(roll: Roll): string {
  const unhurt = outcomeIfUnhurt(roll);
  return [
    roll.focus && `${roll.focusDice.length} ${roll.focus}`,
    roll.fearDice.length && `${roll.fearDice.length} Fear`,
    roll.specialty,
    unhurt && `a ${unhurt} if not ${roll.levelLabel ?? roll.level}`,
    roll.typed && "own dice",
    roll.amendment && "as amended",
  ]
    .filter(Boolean)
    .join(", ");
}

function rollArithmetic(roll: Roll): string {
  const circumstances = rollCircumstances(roll);
  return `${arithmeticOf(roll)} = ${totalOf(roll)}${circumstances && ` (${circumstances})`}`;
}

export function looseArithmetic(roll: LooseRoll): string {
  const dropped = droppedDice(roll);
  const droppedFaces = roll.dice.filter((_, index) => dropped.has(index)).map(({ face }) => face);
  const rerolled = roll.dice.filter((die) => die.rerolled).length;
  const notes = [
    dropped.size && `dropped ${droppedFaces.join(", ")}`,
    rerolled && `${rerolled} ${rerolled > 1 ? "dice" : "die"} rerolled`,
  ].filter(Boolean);
  return `${writeTerms(termsOf(roll))} = ${looseTotal(roll)}${notes.length ? ` (${notes.join("; ")})` : ""}`;
}

/** What the entry's dice came to, a line each. */
export function diceLines({ roll, group, loose, initiative }: LogEntry): string[] {
  if (roll) return [rollArithmetic(roll)];
  if (group) return group.map((one) => `${one.name}: ${outcomeOf(one)}, ${rollArithmetic(one)}`);
  if (loose) return [looseArithmetic(loose)];
  return (initiative ?? []).map(({ name, called, rolls }) => {
    const thrown = rolls.map((dice) => `${arithmeticOf(dice)} = ${diceTotal(dice)}`);
    return `${name}: ${(called === undefined ? thrown : [`called out ${called}`, ...thrown]).join(", tied, then ")}`;
  });
}

const RIGHT_TO_LEFT = String.raw`[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]`;
const RIGHT_TO_LEFT_RUN = new RegExp(String.raw`(${RIGHT_TO_LEFT}(?:[\p{M} '’-]*${RIGHT_TO_LEFT})*\p{M}*)`, "u");

/** The odd pieces are names written right to left. Unless set apart, they reverse the numbers that follow them. */
export const splitAtRightToLeft = (text: string): string[] => text.split(RIGHT_TO_LEFT_RUN);

export const withNamesIsolated = (text: string): string =>
  splitAtRightToLeft(text)
    .map((piece, index) => (index % 2 ? `\u2068${piece}\u2069` : piece))
    .join("");

/** Backslashes make Markdown, HTML and bare links read as the characters they are. */
const plain = (text: string): string =>
  text
    .trim()
    .replace(/[\\`*_{}[\]<>#|~&!$@^]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.trim().replace(/^[-+=]|(?<=^\d+)[.)]/, "\\$&"))
    .map((line, index, lines) => (line && lines[index + 1] ? `${line}  ` : line))
    .map((line, index) => (line && index ? `  ${line}` : line))
    .join("\n");

export interface JournalLine extends LogEntry {
  time: string;
  struck?: "undone" | "amended";
}

/** A note that was undone is left out. */
export function asMarkdown(title: string, lines: readonly JournalLine[]): string {
  const items = lines
    .filter(({ note, struck }) => !(note && struck))
    .map((line) => {
      const words = [line.text + (line.roll ? `: ${outcomeOf(line.roll)}` : ""), ...diceLines(line)].join("\n");
      const text = line.note ? `Note: ${plain(words)}` : plain(withNamesIsolated(words).replace(/\n\s*/g, "\n"));
      return `- **${line.time}** ${line.struck ? `~~${text}~~ (${line.struck})` : text}`;
    });
  return `# ${plain(title.replace(/\s+/g, " "))}\n\n${items.join("\n")}\n`;
}
