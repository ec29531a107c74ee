import { SYNONYMS } from "./synonyms.ts";
import { type Block, type Topic, textOf } from "./topic.ts";
import { isFiller, isSlipFor, stemOf, wordsIn } from "./words.ts";

export interface Hit {
  game: string;
  topic: Topic;
  /** The parts that answer, best first. */
  blocks: Block[];
}

/** A paragraph, a table or one term, with how much each of its stems counts. */
interface Passage {
  game: string;
  topic: Topic;
  block: Block;
  weights: Map<string, number>;
}

/** The stems that one word or phrase of a question may mean, and how likely each is. */
type Meanings = Map<string, number>;

const WEIGHT = { text: 1, title: 1.5, row: 1.6, term: 1.9 };
const LIKELIHOOD = { same: 1, synonym: 0.9, guess: 0.6 };
const FLAVOR_SHARE = 0.45;

/** A passage is shown if it scores this share of the best one. */
const CLOSE_ENOUGH = 0.5;
const SHORTEST_SLIP = 4;

const stemsIn = (text: string): string[] => wordsIn(text).map(stemOf);

function headingsOf(block: Block): [text: string, weight: number] {
  if (typeof block === "string" || "ruling" in block) return ["", 0];
  if ("terms" in block) return [block.terms.map(({ term }) => term).join(" "), WEIGHT.term];
  return [block.table.map(([heading]) => heading).join(" "), WEIGHT.row];
}

const passagesOf = (game: string, topic: Topic): Passage[] =>
  topic.blocks
    .flatMap((block): Block[] =>
      typeof block === "object" && "terms" in block ? block.terms.map((term) => ({ terms: [term] })) : [block],
    )
    .map((block) => {
      const weights = new Map<string, number>();
      for (const stem of stemsIn(`${game} ${textOf(block)}`)) weights.set(stem, WEIGHT.text);
      const [headings, weight] = headingsOf(block);
      for (const stem of stemsIn(headings)) weights.set(stem, weight);
      for (const stem of stemsIn(topic.title)) weights.set(stem, (weights.get(stem) ?? 0) / 4 + WEIGHT.title);
      return { game, topic, block, weights };
    });

/** The rules' stems for each thing that players say. */
function readSynonyms(): Map<string, string[]> {
  const synonyms = new Map<string, string[]>();
  for (const [meant, said] of Object.entries(SYNONYMS)) {
    for (const phrase of said.split(", ").map((words) => stemsIn(words).join(" "))) {
      synonyms.set(phrase, [...(synonyms.get(phrase) ?? []), ...stemsIn(meant)]);
    }
  }
  return synonyms;
}

function hitsIn(passages: Passage[]): Hit[] {
  const hits = new Map<Topic, Hit>();
  for (const { game, topic, block } of passages) {
    hits.set(topic, { game, topic, blocks: [...(hits.get(topic)?.blocks ?? []), block] });
  }
  return [...hits.values()];
}

/** Returns the search, which answers a question with topics, best first. */
export function searchOf(games: [game: string, topics: Topic[]][]): (question: string) => Hit[] {
  const passages = games.flatMap(([game, topics]) => topics.flatMap((topic) => passagesOf(game, topic)));
  const synonyms = readSynonyms();
  const known = new Set([...passages.flatMap(({ weights }) => [...weights.keys()]), ...synonyms.keys()]);

  /** A word that the rules lack is either half typed or mistyped. */
  function guessesAt(stem: string): string[] {
    const longer = [...known].filter((word) => word.startsWith(stem));
    if (longer.length || stem.length < SHORTEST_SLIP) return longer;
    return [...known].filter((word) => word[0] === stem[0] && isSlipFor(stem, word));
  }

  function meaningsOf(said: string): Meanings {
    const [stems, likelihood] = known.has(said) ? [[said], LIKELIHOOD.same] : [guessesAt(said), LIKELIHOOD.guess];
    return new Map([
      ...stems
        .flatMap((stem) => synonyms.get(stem) ?? [])
        .map((stem) => [stem, likelihood * LIKELIHOOD.synonym] as const),
      ...stems.map((stem) => [stem, likelihood] as const),
    ]);
  }

  /** The question's phrases and words, without the fillers unless it has nothing else. */
  function partsOf(question: string): string[] {
    const words = wordsIn(question);
    const parts = new Set<string>();
    for (let index = 0; index < words.length; index++) {
      const [word, pair] = [
        words[index] as string,
        words
          .slice(index, index + 2)
          .map(stemOf)
          .join(" "),
      ];
      if (pair.includes(" ") && synonyms.has(pair)) {
        parts.add(pair);
        index++;
      } else if (!isFiller(word)) parts.add(stemOf(word));
    }
    return parts.size ? [...parts] : words.map(stemOf);
  }

  /** What one part of a question adds to each passage. The fewer passages it is in, the more it says. */
  function scoresFor(part: string): number[] {
    const meanings = [...meaningsOf(part)];
    const scores = passages.map(({ weights, topic }) => {
      const each = meanings.map(([stem, likelihood]) => likelihood * (weights.get(stem) ?? 0));
      const [best = 0, second = 0] = each.sort((a, b) => b - a);
      return (best + second / 2) * (topic.isFlavor ? FLAVOR_SHARE : 1);
    });
    const rarity = Math.log(1 + passages.length / (scores.filter(Boolean).length || 1));
    return scores.map((score) => score * rarity);
  }

  return (question) => {
    const byPart = partsOf(question).map(scoresFor);
    const scored = passages.map((passage, index) => {
      const matched = byPart.map((scores) => scores[index] as number).filter(Boolean);
      // Answering more of the question beats dwelling on one word of it.
      return { passage, score: matched.reduce((sum, score) => sum + score, 0) * Math.sqrt(matched.length) };
    });
    scored.sort((a, b) => b.score - a.score);
    const least = (scored[0]?.score ?? 0) * CLOSE_ENOUGH;
    return hitsIn(scored.filter(({ score }) => score > least).map(({ passage }) => passage));
  };
}
